#include "c/parser.h"

static void parse_braces(parser *in, c_type wanted) {
    const bool is_record = wanted.shape != NULL && type_is(wanted, BASE_RECORD);
    const c_symbol *member = is_record ? wanted.shape->parts : NULL;
    suspect(in, !is_record && !(wanted.arrays & 1), SLIGHT);
    for (bool more = true; more && !next_is(in, "}"); more = take_if(in, ",")) {
        if (take_if(in, ".")) {
            member = type_member(wanted, next_token(in)->word);
            require(in, member != NULL || !is_record);
            in->code.facts[in->at].named = member;
            take(in);
            expect(in, "=");
        } else if (take_if(in, "[")) {
            parse_assignment(in);
            expect(in, "]");
            expect(in, "=");
        }
        c_type part = member != NULL      ? member->type
                      : wanted.arrays & 1 ? type_target(wanted)
                                          : (c_type){0};
        if (next_token(in)->kind == TOKEN_NUMBER &&
            (type_is(part, BASE_RECORD) || type_is(part, BASE_VECTOR) ||
             part.arrays & 1)) {
            part = (c_type){0}; /* Inner braces may be left out. */
        }
        parse_initializer(in, part, member ? name_axis(member->name) : 0,
                          IS_ITEM);
        member = member != NULL ? member->next : NULL;
    }
    expect(in, "}");
}

void parse_initializer(parser *in, c_type wanted, int axis, trait role) {
    const size_t first = in->at;
    if (!take_if(in, "{")) {
        node *const value = parse_assignment(in);
        value->is[role] = value->is[IS_WHOLE] = true;
        check_conversion(in, wanted, axis, value);
        require(in, !(wanted.arrays & 1) || value->is[IS_POINTER]);
    } else if (may_nest(in)) {
        parse_braces(in, wanted);
        add_node(in, first, role);
        in->nesting--;
    }
}
