#include "c/c.h"

#include <stdlib.h>
#include <string.h>

/* A declaration, function or directive at file scope. Unlike an item, it is
 * found by its brackets, and so is whole even if the reading stopped short. */
typedef struct unit {
    size_t first, end;
    bool has_name, is_needed;
    struct unit *next_waiting;
} unit;

typedef struct {
    const parsed_file *code;
    unit **unit_of;         /* for each token */
    const c_symbol **names; /* those declared at file scope */
    size_t name_count;
    unit *waiting; /* those that are needed, and whose names are to follow */
} walk;

static size_t end_of_unit(const token *tokens, size_t at) {
    const bool is_directive = tokens[at].kind == TOKEN_DIRECTIVE;
    for (; tokens[at].kind != TOKEN_END; at++) {
        const bool opens_body =
            token_is(&tokens[at], "{") && token_is(&tokens[at - 1], ")");
        const bool is_closed = !is_directive && tokens[at].partner > at;
        at = is_closed ? tokens[at].partner : at;
        if (is_directive
                ? tokens[at].kind == TOKEN_DIRECTIVE_END
                : token_is(&tokens[at], ";") || (opens_body && is_closed)) {
            return at + 1;
        }
    }
    return at;
}

static void need(walk *state, size_t token_index) {
    unit *const home = state->unit_of[token_index];
    if (!home->is_needed) {
        home->is_needed = true;
        home->next_waiting = state->waiting;
        state->waiting = home;
    }
}

/* After a lost brace, the functions that follow seem to lie in a block. */
static bool is_at_file_scope(const c_symbol *name) {
    const bool is_function = name->kind == SYMBOL_FUNCTION && name->is_defined;
    return (name->depth == 0 || is_function) && name->name[0] != '\0' &&
           !name->is_parameter && name->kind != SYMBOL_MEMBER;
}

static void find_names(walk *state) {
    for (size_t i = 0; i < state->code->symbol_count; i++) {
        const c_symbol *const name = &state->code->symbols[i];
        if (!is_at_file_scope(name)) {
            continue;
        }
        unit *const home = state->unit_of[name->at];
        state->names[state->name_count++] = name;
        home->has_name = true;
        /* A macro's call may define anything, and headers read some macros. */
        if (name->at == home->first ||
            (name->kind == SYMBOL_MACRO &&
             (name->name[0] == '_' || strcmp(name->name, "NDEBUG") == 0))) {
            need(state, name->at);
        }
    }
}

/* If it `must_exist` and the file does not define it, it may be misspelt. What
 * it was meant to be is then named nowhere else. */
static void need_name(walk *state, const char *word, bool must_exist) {
    bool is_defined = false;
    for (size_t i = 0; i < state->name_count; i++) {
        if (strcmp(state->names[i]->name, word) == 0) {
            need(state, state->names[i]->at);
            is_defined |= state->names[i]->is_defined;
        }
    }
    for (size_t i = 0; must_exist && !is_defined && i < state->name_count;
         i++) {
        if (may_mean(word, state->names[i]->name)) {
            need(state, state->names[i]->at);
        }
    }
}

static void follow_name(walk *state, size_t at, bool has_errors) {
    const token *const word = &state->code->tokens.items[at];
    const c_symbol *const named = state->code->facts[at].named;
    if (word->kind != TOKEN_NAME || token_among(word - 1, ". ->")) {
        return;
    }
    if (named == NULL || named->kind == SYMBOL_FUNCTION) {
        need_name(state, word->word,
                  named == NULL ? has_errors
                                : program_declares(state->code, named));
    } else if (is_at_file_scope(named)) {
        need_name(state, word->word, false);
    }
}

/* Sets, in `is_faulty`, the tokens on the lines of errors and of their notes,
 * and the one before: a missing token is noticed only at the next. Where the
 * brackets do not match, all errors but the first may be its echoes. */
static bool find_errors(const token_list *tokens, const char *messages,
                        bool *is_faulty) {
    string_list lines = split_lines(messages);
    bool has_any = false;
    bool is_error = false;
    for (size_t i = 0; i < lines.length; i++) {
        const compiler_message said = message_read(lines.items[i]);
        if (has_any && said.says == SAYS_ERROR && !tokens->is_balanced) {
            break;
        }
        is_error =
            said.says == SAYS_ERROR || (is_error && said.says != SAYS_WARNING);
        has_any |= is_error;
        if (!is_error || said.says == SAYS_OTHER ||
            lines.items[i][said.file_length - (said.file_length > 0)] == 'h') {
            continue;
        }
        for (size_t at = 1; at < tokens->length; at++) {
            if (tokens->items[at].line == said.line) {
                is_faulty[at - 1] = is_faulty[at] = true;
            }
        }
    }
    strings_free(&lines);
    return has_any;
}

/* The end of an `if (0)` with no else, label or error that starts at the token;
 * otherwise 0. */
static size_t end_of_idle_if(const parsed_file *code, size_t at,
                             const bool *is_faulty) {
    const token *const tokens = code->tokens.items;
    const node *const whole = program_node_at(code, at, IS_IF);
    if (whole == NULL || whole->is[IS_BODY] || whole->end < at + 5 ||
        !token_among(&tokens[at + 2], "0 false") ||
        !token_is(&tokens[at + 3], ")")) {
        return 0;
    }
    const node *const body = program_node_at(code, at + 4, IS_BODY);
    for (size_t i = at; i < whole->end; i++) {
        if (is_faulty[i] || tokens[i].kind == TOKEN_DIRECTIVE ||
            (token_is(&tokens[i], ":") &&
             token_among(&tokens[i - 2], "; { } )"))) {
            return 0;
        }
    }
    return body != NULL && body->end == whole->end ? whole->end : 0;
}

static void need_roots(walk *state, const string_list *functions,
                       const bool *is_faulty) {
    const token *const tokens = state->code->tokens.items;
    for (size_t i = 0; i < functions->length; i++) {
        need_name(state, functions->items[i], true);
    }
    for (size_t at = 1; tokens[at].kind != TOKEN_END; at++) {
        if (is_faulty[at] || !state->unit_of[at]->has_name ||
            (token_among(&tokens[at], "constructor destructor used") &&
             at > 3 && token_is(&tokens[at - 3], "__attribute__"))) {
            need(state, at);
        }
    }
}

bool *tokens_needed(const parsed_file *code, const string_list *functions,
                    const char *messages) {
    const size_t count = code->tokens.length;
    bool *const is_needed = must_calloc(count, sizeof(bool));
    bool *const is_faulty = must_calloc(count, sizeof(bool));
    const bool has_errors = find_errors(&code->tokens, messages, is_faulty);
    unit *const units = must_calloc(count, sizeof(unit)); /* by first token */
    walk state = {code, must_calloc(count, sizeof(unit *)),
                  .names = must_calloc(code->symbol_count, sizeof(c_symbol *))};
    for (size_t at = 1; at + 1 < count;) {
        unit *const next = &units[at];
        *next = (unit){at, .end = end_of_unit(code->tokens.items, at)};
        for (; at < next->end; at++) {
            state.unit_of[at] = next;
        }
    }
    find_names(&state);
    need_roots(&state, functions, is_faulty);
    while (state.waiting != NULL) {
        const unit next = *state.waiting;
        state.waiting = next.next_waiting;
        for (size_t at = next.first; at < next.end; at++) {
            const size_t idle_end = end_of_idle_if(code, at, is_faulty);
            if (idle_end > 0) {
                at = idle_end - 1;
            } else {
                is_needed[at] = true;
                follow_name(&state, at, has_errors);
            }
        }
    }
    free(units);
    free(state.unit_of);
    free(state.names);
    free(is_faulty);
    return is_needed;
}

bool *tokens_jumped_over(const parsed_file *code) {
    bool *const is_jumped = must_calloc(code->tokens.length, sizeof(bool));
    for (size_t at = 1; at < code->tokens.length; at++) {
        const node *last = program_node_at(code, at, IS_JUMP);
        if (last == NULL || last->is[IS_BODY] || is_jumped[at]) {
            continue;
        }
        /* A statement's node starts after its label, so a label ends this. */
        while ((last = program_node_at(code, last->end, IS_STATEMENT))) {
            memset(is_jumped + last->first, true, last->end - last->first);
        }
    }
    return is_jumped;
}
