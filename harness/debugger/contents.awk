# Reads a type as gdb spells it out, and writes the command of contents.gdb that
# shows such a value, if there is one. It goes by the members, because the
# result of a call has lost its type's name.

{ spelt = spelt $0 }

END {
    gsub(/const|restrict|[ \r]/, "", spelt)
    way = sub(/\*$/, "", spelt) ? "life_indirect" : "life_direct"
    kinds["posn*items;size_tlength;size_tcapacity;"] = "cell_list"
    kinds["count_pair*items;size_tlength;size_tcapacity;"] = "pair_list"
    kinds["void*items;size_tlength;size_titem_size;equal_fnequal;"] = "slice"
    kinds["void*value;size_tcount;"] = "count_pair"
    for (members in kinds) {
        if (spelt == "type=struct{" members "}") {
            print way, kinds[members], name
        }
    }
}
