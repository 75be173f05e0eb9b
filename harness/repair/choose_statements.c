/* The short statements that are easily forgotten. */
#include "repair/choices.h"

void choose_failure(const site *where, choice_list *to) {
    const c_symbol *function = where->scope;
    while (function != NULL && function->kind != SYMBOL_FUNCTION) {
        function = function->outer;
    }
    if (function == NULL) {
        return;
    }
    const c_type result = function->type.shape->type;
    offer(to, 0, "return%s;",
          result.pointers > 0        ? " NULL"
          : result.base == BASE_BOOL ? " false"
          : result.base == BASE_VOID ? ""
                                     : " 0");
    /* However the function gives up elsewhere. */
    for (size_t i = where->function->first; i < where->function->end; i++) {
        const node *const body = program_node_at(where->code, i, IS_BODY);
        const token *const start = &where->tokens[i];
        if (body != NULL && body->is[IS_DEAD_END] && body->end - i > 5 &&
            body->is[IS_BLOCK]) {
            offer(to, 6, "%s", quoted(where, i, body->end).chars);
        } else if (token_is(start, "goto")) {
            offer(to, 2, "goto %s;", start[1].word);
        }
    }
}

bool is_releaser(const c_symbol *name) {
    return name != NULL && name->kind == SYMBOL_FUNCTION &&
           name->type.shape->parts != NULL &&
           name->type.shape->parts->next == NULL &&
           FOR_ANY(has_part, name->name, "free", "destroy", "release",
                   "dispose");
}

/* The name that the call at this token frees, or NULL if it is no such call. */
static const c_symbol *released_at(const parsed_file *code, size_t at) {
    const node *const call = program_node_at(code, at, IS_CALL);
    return call != NULL && is_releaser(code->facts[at].named)
               ? code->facts[call->end - 2].named
               : NULL;
}

/* Freeing is likeliest where it is done on other paths only, or on none. */
static int release_cost(const site *where, const choice *value) {
    const parsed_file *const code = where->code;
    const size_t here = where->subject->end;
    const int cost = value->root->is_parameter ? 16 : -8;
    bool is_freed_later = false;
    for (size_t i = where->function->first; i < where->function->end; i++) {
        const token *const at = &where->tokens[i];
        if (token_is(at, "{") && i < at->partner && at->partner < here) {
            i = at->partner; /* That block is over before we get here. */
        } else if (released_at(code, i) == value->named ||
                   released_at(code, i) == value->root) {
            if (i < here) {
                return 60;
            }
            is_freed_later = true;
        }
    }
    return is_freed_later && !where->subject->is[IS_JUMP] ? 30 : cost;
}

void choose_release(const site *where, choice_list *to) {
    for (const c_symbol *name = where->scope; name; name = name->outer) {
        const size_t count = is_releaser(name) ? where->values.length : 0;
        for (size_t i = 0; i < count; i++) {
            const choice *const value = &where->values.items[i];
            const c_type wanted = name->type.shape->parts->type;
            const bool is_typed = wanted.base != BASE_VOID;
            const bool by_address =
                is_typed && types_match(wanted, type_pointer_to(value->type));
            const bool is_read_only =
                value->type.consts & (by_address ? 1 : 3) &&
                (by_address || !value->is_variable || value->type.consts & 2);
            if (!is_read_only && !(value->type.arrays & 1) &&
                value->type.base != BASE_FUNCTION &&
                (by_address || (value->type.pointers > 0 &&
                                type_accepts(wanted, value->type)))) {
                offer(to,
                      2 * value->cost + release_cost(where, value) +
                          (!is_typed && value->root->is_parameter ? 20 : 0),
                      "%s(%s%s);", name->name, by_address ? "&" : "",
                      value->words);
            }
        }
    }
}

void choose_cleanup(const site *where, choice_list *to) {
    const parsed_file *const code = where->code;
    text calls = {0};
    for (size_t i = where->subject->end; i < where->function->end; i++) {
        const node *const statement = program_node_at(code, i, IS_OUTERMOST);
        const c_symbol *const freed = statement ? released_at(code, i) : NULL;
        if (freed != NULL &&
            (freed->kind == SYMBOL_MEMBER || freed->at < where->at)) {
            text_add_item(&calls, " ", quoted(where, i, statement->end).chars);
        }
    }
    if (calls.length > 0) {
        offer(to, 0, "%s", text_string(&calls));
    }
    text_free(&calls);
}

static void offer_assignments(const site *where, const choice *target,
                              choice_list *to) {
    for (size_t i = 0; i < where->values.length; i++) {
        const choice *const value = &where->values.items[i];
        const bool is_step = value->root == target->root;
        const bool is_number = type_is_number(value->type);
        int cost = target->cost + value->cost;
        if (value == target || !types_match(target->type, value->type) ||
            cost >= 24 ||
            (is_number && !value->is_variable &&
             (is_step || target->is_variable))) {
            continue;
        }
        if (is_step && target->is_variable && target->type.pointers > 0) {
            cost -= 6;
        } else if (target->words[0] == '*') {
            cost -= 14;
        } else {
            cost += is_number && target->is_variable ? 26 : 10;
        }
        offer(to, cost, "%s = %s;", target->words, value->words);
    }
}

void choose_update(const site *where, choice_list *to) {
    for (size_t i = 0; i < where->values.length; i++) {
        const choice *const value = &where->values.items[i];
        const char *const name = value->words;
        const bool is_member = !value->is_variable;
        const bool is_ours =
            !value->root->is_parameter || value->root->type.pointers;
        const int cost = value->cost + (is_member ? 8 : 0);
        if ((value->type.consts & 1) || !is_ours) {
            continue;
        }
        if (type_is(value->type, BASE_INTEGER)) {
            offer(to, cost, name[0] == '*' ? "(%s)++;" : "%s++;", name);
            offer(to, cost + 16, "%s = 0;", name);
            offer(to, cost + 22, name[0] == '*' ? "(%s)--;" : "%s--;", name);
            offer(to, cost + (is_member ? 12 : 30), "%s = 1;", name);
        } else if (type_is(value->type, BASE_BOOL)) {
            offer(to, cost, "%s = true;", name);
            offer(to, cost + 2, "%s = false;", name);
        } else if (value->type.pointers > 0) {
            offer(to, cost + (value->type.bytes == 1 ? 4 : 30), "%s++;", name);
            offer(to, cost + 24, "%s = NULL;", name);
        }
    }
    for (size_t i = 0; i < where->values.length; i++) {
        if (!(where->values.items[i].type.consts & 1)) {
            offer_assignments(where, &where->values.items[i], to);
        }
    }
}

static void offer_ends(const site *where, const choice *string,
                       choice_list *to) {
    const int if_still = string->root->changed_at > 0 ? 0 : 14;
    offer(to, if_still, "*%s", string->words);
    offer(to, if_still + 6, "*%s++", string->words);
    for (size_t i = 0; i < where->values.length; i++) {
        const choice *const a = &where->values.items[i];
        if (type_is(a->type, BASE_INTEGER) && a->is_variable) {
            const int cost = a->cost + (a->root->changed_at > 0 ? 0 : 14);
            offer(to, cost, "%s[%s]", string->words, a->words);
            offer(to, cost + 6, "%s[%s++]", string->words, a->words);
            offer(to, cost + 14, "%s[%s - 1]", string->words, a->words);
        }
        for (const c_symbol *name = where->scope; name; name = name->outer) {
            const c_symbol *const only =
                name->kind == SYMBOL_FUNCTION ? name->type.shape->parts : NULL;
            if (only != NULL && only->next == NULL &&
                type_is(a->type, BASE_RECORD) &&
                type_is(name->type.shape->type, BASE_INTEGER) &&
                types_match(only->type, a->type)) {
                offer(to, 4, "%s[%s(%s) - 1]", string->words, name->name,
                      a->words);
            }
        }
    }
}

/* What a loop tests may be read once before it, and then never again. */
void choose_again(const site *where, choice_list *to) {
    const parsed_file *const code = where->code;
    const size_t start = where->function->body;
    size_t loop = start;
    for (size_t i = start; i < where->at; i++) {
        const node *const around = program_node_at(code, i, IS_LOOP);
        loop = around != NULL && around->end > where->at ? i : loop;
    }
    for (size_t i = start; i < loop; i++) {
        const node *const value = program_node_at(code, i + 2, IS_VALUE);
        bool is_tested = false;
        for (size_t k = loop; k < where->tokens[loop + 1].partner; k++) {
            is_tested |= code->facts[k].named == code->facts[i].named;
        }
        if (value != NULL && (value->is[IS_CALL] || value->is[IS_ELEMENT]) &&
            is_tested && where->tokens[i].kind == TOKEN_NAME) {
            offer(to, 0, "%s;", quoted(where, i, value->end).chars);
        }
    }
}

void choose_newline(const site *where, choice_list *to) {
    if (FOR_ANY(has_part, where->code->chars, "printf", "putchar")) {
        offer(to, 0, "putchar('\\n');");
    }
}

void choose_end(const site *where, choice_list *to) {
    for (size_t i = 0; i < where->values.length; i++) {
        const c_type target = type_target(where->values.items[i].type);
        if (type_is(target, BASE_INTEGER) && target.bytes == 1 &&
            !(target.consts & 1)) {
            offer_ends(where, &where->values.items[i], to);
        }
    }
}

void choose_unchecked(const site *where, choice_list *to) {
    const parsed_file *const code = where->code;
    const node *const statement = where->subject;
    for (size_t i = statement->first + 2; i < statement->end; i++) {
        const node *const value = program_node_at(code, i, IS_VALUE);
        if (value == NULL || !value->is[IS_POINTER] ||
            !(value->is[IS_CALL] || value->is[IS_CAST])) {
            continue;
        }
        const size_t target =
            statement->is[IS_SIMPLE] ? statement->first : i - 2;
        const bool is_checked = token_is(&where->tokens[statement->end], "if");
        offer(to, (value->type.consts & 2 ? 40 : 0) + (is_checked ? 20 : 0),
              "%s == NULL", quoted(where, target, i - 1).chars);
    }
}
