#include "c/live.h"

#include <stdlib.h>
#include <string.h>

/* A goto that can lead backward makes a loop, and do ... while (0) none. */
static bool makes_loop(const parsed_file *code, size_t at) {
    const token *const word = &code->tokens.items[at];
    if (token_is(word, "goto")) {
        const token *label =
            &code->tokens.items[program_item_at(code, word->offset)->first];
        while (label < word &&
               !(token_is(label, word[1].word) && token_is(label + 1, ":") &&
                 token_among(label - 1, "; { } : ) else"))) {
            label++;
        }
        return label < word || token_is(word + 1, "*");
    }
    return token_is(word, "for") ||
           (token_is(word, "while") &&
            !(token_is(word + 1, "(") && token_is(word + 2, "0") &&
              token_is(word + 3, ")")));
}

/* Whether it declares a variable that can change and outlives every call. */
static bool declares_global(const parsed_file *code, const c_symbol *name) {
    const token *const tokens = code->tokens.items;
    bool lasts = name->depth == 0;
    for (size_t at = name->at; at > 0 && !token_among(&tokens[at], "; {");
         at--) {
        lasts |= token_among(&tokens[at], "static extern");
        at = tokens[at].partner > 1 && tokens[at].partner < at
                 ? tokens[at].partner
                 : at;
    }
    c_type item = name->type;
    while ((item.arrays & 1) != 0) {
        item = type_target(item);
    }
    return name->kind == SYMBOL_VARIABLE && !name->is_parameter && lasts &&
           (item.consts & 1) == 0;
}

/* The student's own variable or function of that name is another thing. */
static bool uses_function(const parsed_file *code, size_t at,
                          const char *function) {
    const token *const word = &code->tokens.items[at];
    if (word->kind == TOKEN_STRING) {
        return at > 2 && token_among(word - 2, "asm __asm __asm__") &&
               token_is(word, STRING("\"%s\"", function));
    }
    if (!token_is(word, function)) {
        return starts_with(word->word, "__builtin_") &&
               strcmp(word->word + strlen("__builtin_"), function) == 0;
    }
    const c_symbol *named = code->facts[at].named;
    if (named == NULL || named->kind == SYMBOL_FUNCTION) {
        named = scope_find(code->scope, function, false);
    }
    const bool is_label =
        token_is(word - 1, "goto") ||
        (token_is(word + 1, ":") && token_among(word - 1, "; { }"));
    return !token_among(word - 1, ". -> struct union enum") && !is_label &&
           (named == NULL || !program_declares(code, named) ||
            (named->kind == SYMBOL_FUNCTION && !named->is_defined));
}

size_t construct_find(const parsed_file *code, const bool *is_needed,
                      const char *kind) {
    const bool is_globals = strcmp(kind, "globals") == 0;
    for (size_t i = 0; is_globals && i < code->symbol_count; i++) {
        const c_symbol *const name = &code->symbols[i];
        if (is_needed[name->at] && declares_global(code, name)) {
            return name->at;
        }
    }
    bool *const is_jumped = tokens_jumped_over(code);
    size_t found = 0;
    for (size_t at = code->tokens.length - 1; !is_globals && --at > 0;) {
        const bool has = strcmp(kind, "loops") == 0 ? makes_loop(code, at)
                         : strcmp(kind, "goto") == 0
                             ? token_is(&code->tokens.items[at], kind)
                             : uses_function(code, at, kind);
        found = has && is_needed[at] && !is_jumped[at] ? at : found;
    }
    free(is_jumped);
    return found;
}

bool may_recur(const parsed_file *code, const bool *is_needed) {
    bool may = false;
    for (size_t i = 0; !may && i < code->symbol_count; i++) {
        const c_symbol *const name = &code->symbols[i];
        if (name->kind != SYMBOL_FUNCTION || !name->is_defined ||
            !is_needed[name->at]) {
            continue;
        }
        string_list root = split_words(name->name);
        bool *const is_reached = tokens_needed(code, &root, "");
        for (size_t at = 1; at < code->tokens.length; at++) {
            const c_symbol *const named = code->facts[at].named;
            may |= is_reached[at] && (named == NULL || named->at != at) &&
                   token_is(&code->tokens.items[at], name->name);
        }
        free(is_reached);
        strings_free(&root);
    }
    return may;
}
