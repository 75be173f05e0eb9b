# For harness/make/typing/spelling.awk: a word that was meant as the value of one
# of Life's options. Returns whether it was.
function take_course_word(word) {
    if ("CELLS" in value_of && word ~ /[0-9]/ || word ~ /[0-9],/) {
        complain("CELLS takes all the cells, in one pair of quotes.")
        set_option("CELLS", ("CELLS" in value_of ? value_of["CELLS"] " " : "") word)
    } else if (goals ~ / (run|explain)$/) {
        take_stray_value(word ~ /^[0-9]+$/ && goals ~ /explain$/ ? "GENERATIONS" : "PATTERN", \
            word, word)
    } else {
        return 0
    }
    return 1
}
