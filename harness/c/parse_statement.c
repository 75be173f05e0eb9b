#include "c/parser.h"

static node *parse_statement(parser *in);

/* Ends the scope of the names since `outer`, and queries the idle ones. */
static void leave_scope(parser *in, c_symbol *outer) {
    for (const c_symbol *name = in->code.scope; name != outer;
         name = name->outer) {
        if (name->kind == SYMBOL_VARIABLE) {
            suspect(in, !name->is_read, ODD + SLIGHT);
            suspect(in,
                    name->starts_constant && name->changed_at == 0 &&
                        !(name->type.consts & 1),
                    ODD);
        }
    }
    in->code.scope = outer;
    in->blocks--;
}

/* Returns whether the block's end is out of reach. */
static bool parse_block_items(parser *in) {
    node *last = NULL;
    bool is_dead = false;
    expect(in, "{");
    while (!next_is(in, "}") && next_token(in)->kind != TOKEN_END) {
        const size_t first = in->at;
        if (next_token(in)->kind == TOKEN_DIRECTIVE) {
            parse_directive(in);
            continue;
        }
        is_dead &= !token_among(next_token(in), "case default") &&
                   !token_is(next_token(in) + 1, ":");
        suspect(in, is_dead, GLARING);
        last = parse_statement(in);
        last->is[IS_OUTERMOST] = in->blocks == 1;
        is_dead |= last->is[IS_DEAD_END];
        if (in->at == first) {
            take(in);
        }
    }
    suspect(in, last == NULL, ODD);
    if (last != NULL) {
        last->is[IS_LAST] = true;
    }
    expect(in, "}");
    return is_dead;
}

static bool parse_body(parser *in) {
    suspect(in, next_is(in, ";"), GLARING);
    node *const body = parse_statement(in);
    require(in, !body->is[IS_DECLARATION]);
    body->is[IS_BODY] = true;
    body->is[IS_LAST] = !body->is[IS_BLOCK];
    return body->is[IS_DEAD_END];
}

static node *parse_condition(parser *in) {
    expect(in, "(");
    node *const condition = parse_expression(in);
    check_condition(in, condition);
    expect(in, ")");
    return condition;
}

static void parse_discarded(parser *in) {
    node *const value = parse_expression(in);
    value->is[IS_DISCARDED] = true;
    suspect(in, !value->is[IS_ACTIVE] || value->is[IS_BINARY], GLARING);
    suspect(in, value->is[IS_CALL] && value->is[IS_BOOL], ODD);
}

/* Whether the loop that has just been read can alter its condition. */
static bool can_change(const parser *in, const node *condition) {
    for (size_t i = condition->first; i < condition->end; i++) {
        const c_symbol *const name = in->code.facts[i].named;
        if (name != NULL && (name->changed_at > condition->first ||
                             type_is(name->type, BASE_FUNCTION))) {
            return true;
        }
    }
    return false;
}

/* Returns the condition, or NULL if there is none. */
static const node *parse_for_clauses(parser *in) {
    const c_symbol *const outer = in->code.scope;
    node *condition = NULL;
    expect(in, "(");
    if (starts_type(in, in->at)) {
        parse_declaration(in);
    } else if (!take_if(in, ";")) {
        parse_discarded(in);
        expect(in, ";");
    }
    if (!next_is(in, ";")) {
        condition = parse_expression(in);
        check_condition(in, condition);
    }
    expect(in, ";");
    if (!next_is(in, ")")) {
        parse_discarded(in);
    }
    expect(in, ")");
    if (in->code.scope != outer && condition != NULL) {
        const token *const step = next_token(in) - 2;
        const token *const sign = &in->code.tokens.items[condition->first] +
                                  (condition->first < condition->end);
        suspect(in, in->code.scope->changed_at == 0, ODD);
        suspect(in, !can_change(in, condition), ODD);
        suspect(in, token_is(step, "++") && token_among(sign, "> >= =="),
                GLARING);
        suspect(in, token_is(step, "--") && token_among(sign, "< <= =="),
                GLARING);
    }
    return condition;
}

static bool parse_loop(parser *in) {
    const parser outer = *in;
    const token *const keyword = take(in);
    const node *condition = NULL;
    in->has_break = in->has_continue = false;
    in->loops++;
    in->blocks++;
    if (token_is(keyword, "for")) {
        condition = parse_for_clauses(in);
    } else if (token_is(keyword, "while")) {
        condition = parse_condition(in);
    }
    const bool runs_once = parse_body(in) && !in->has_continue;
    suspect(in, runs_once, GLARING);
    if (token_is(keyword, "do")) {
        expect(in, "while");
        condition = parse_condition(in);
        expect(in, ";");
    }
    const bool is_endless = condition == NULL || condition->is[IS_LITERAL];
    suspect(in,
            !is_endless && !token_is(keyword, "do") &&
                !can_change(in, condition),
            ODD);
    const bool is_dead_end = is_endless && !in->has_break;
    leave_scope(in, outer.code.scope);
    in->loops--;
    in->has_break = outer.has_break;
    in->has_continue = outer.has_continue;
    return is_dead_end;
}

static bool parse_switch(parser *in) {
    const bool had_break = in->has_break;
    in->has_break = false;
    in->switches++;
    parse_condition(in);
    const bool is_dead_end = parse_body(in) && !in->has_break;
    in->switches--;
    in->has_break = had_break;
    return is_dead_end;
}

static void parse_jump(parser *in) {
    const token *const keyword = take(in);
    if (token_is(keyword, "goto")) {
        take(in);
    } else if (token_is(keyword, "break")) {
        require(in, in->loops + in->switches > 0);
        in->has_break = true;
    } else if (token_is(keyword, "continue")) {
        require(in, in->loops > 0);
        in->has_continue = true;
    } else if (next_is(in, ";")) {
        require(in, type_is(in->result, BASE_VOID));
    } else {
        node *const value = parse_expression(in);
        value->is[IS_RETURNED] = value->is[IS_WHOLE] = true;
        if (!type_is(in->result, BASE_VOID) ||
            !type_is(value->type, BASE_VOID)) {
            check_conversion(in, in->result, 0, value);
        }
    }
    expect(in, ";");
}

static void parse_labels(parser *in) {
    while (next_is(in, "case") || next_is(in, "default") ||
           (next_token(in)->kind == TOKEN_NAME &&
            token_is(next_token(in) + 1, ":"))) {
        if (token_is(take(in), "case")) {
            parse_assignment(in);
        }
        expect(in, ":");
    }
}

static node *parse_statement(parser *in) {
    parse_labels(in);
    nest(in);
    const size_t first = in->at;
    const token *const start = next_token(in);
    trait kind = IS_STATEMENT;
    bool is_dead_end = false;
    if (next_is(in, "{")) {
        c_symbol *const outer = in->code.scope;
        kind = IS_BLOCK;
        in->blocks++;
        is_dead_end = parse_block_items(in);
        leave_scope(in, outer);
    } else if (take_if(in, "if")) {
        kind = IS_IF;
        parse_condition(in);
        const bool then_is_dead = parse_body(in);
        is_dead_end = take_if(in, "else") && parse_body(in) && then_is_dead;
    } else if (token_among(start, "for while do")) {
        kind = IS_LOOP;
        is_dead_end = parse_loop(in);
    } else if (take_if(in, "switch")) {
        is_dead_end = parse_switch(in);
    } else if (token_among(start, "return break continue goto")) {
        kind = IS_JUMP;
        is_dead_end = true;
        parse_jump(in);
    } else if (starts_type(in, first)) {
        kind = IS_DECLARATION;
        parse_declaration(in);
    } else if (!take_if(in, ";")) {
        kind = IS_SIMPLE;
        is_dead_end = token_among(start, "exit abort");
        parse_discarded(in);
        expect(in, ";");
    }
    in->nesting--;
    node *const made = add_node(in, first, kind);
    made->is[IS_STATEMENT] = true;
    made->is[IS_DEAD_END] = is_dead_end;
    return made;
}

/* Code that treats x and y alike mentions them equally often. */
static void check_symmetry(parser *in, size_t first) {
    int counts[3] = {0};
    for (size_t i = first; i < in->at; i++) {
        const token *const name = &in->code.tokens.items[i];
        if (name->kind == TOKEN_NAME && name->length <= 3) {
            counts[name_axis(name->word)]++;
        }
    }
    suspect(in, counts[1] != counts[2], ODD - SLIGHT);
}

void parse_function_body(parser *in, const c_symbol *signature) {
    c_symbol *const outer = in->code.scope;
    in->blocks++;
    in->result = signature->type;
    for (c_symbol *name = signature->parts; name != NULL; name = name->next) {
        /* A signature from a typedef is shared, and its names are not ours. */
        if (program_declares(&in->code, name) && name->depth == 0) {
            name->depth = 1;
            bring_into_scope(in, name);
        }
    }
    const size_t first = in->at;
    const bool returns = parse_block_items(in);
    check_symmetry(in, first);
    require(in, returns || type_is(in->result, BASE_VOID));
    leave_scope(in, outer);
}
