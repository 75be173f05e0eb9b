#include "c/clues.h"

#include <stdlib.h>

/* An open bracket, or the file itself. */
typedef struct {
    size_t end;       /* of the scope of what is declared here; 0 for none */
    bool has_commas;  /* that divide parameters, each with a type of its own */
    bool is_typedef;  /* the statement in hand is one, and has no name yet */
    char running[64]; /* the type that a comma would carry on with, or "" */
} bracket_level;

static bool is_type_word(const token *one) {
    return one->kind == TOKEN_NAME ||
           (one->kind == TOKEN_KEYWORD &&
            !token_among(one, "if for return else while break continue sizeof "
                              "do switch case default goto typedef"));
}

static size_t closing_of(const token_list *tokens, size_t open) {
    const size_t partner = tokens->items[open].partner;
    return partner > open ? partner : tokens->length - 1;
}

static bracket_level level_at(const token_list *tokens, size_t open) {
    const token *const items = tokens->items;
    size_t end = closing_of(tokens, open);
    if (!token_is(&items[open], "(")) {
        const bool holds_members =
            token_among(&items[open - 1], "struct union") ||
            (open > 1 && token_among(&items[open - 2], "struct union"));
        return (bracket_level){
            .end = token_is(&items[open], "{") && !holds_members ? end : 0};
    }
    const bool is_loop = token_is(&items[open - 1], "for");
    if (end + 1 == tokens->length ||
        !(is_loop || (items[open - 1].kind == TOKEN_NAME &&
                      token_is(&items[end + 1], "{")))) {
        return (bracket_level){.end = is_loop ? end : 0};
    }
    while (end + 1 < tokens->length && !token_among(&items[end], "{ ;")) {
        end = token_is(&items[end], "(") ? closing_of(tokens, end) : end + 1;
    }
    return (bracket_level){
        .end = token_is(&items[end], "{") ? closing_of(tokens, end) : end,
        .has_commas = !is_loop};
}

/* Reads "TYPE *name" at `first`, or just "*name" after a comma. */
static bool read_declarator(const token_list *tokens, size_t first,
                            bracket_level *level, declaration *made) {
    const token *const items = tokens->items;
    text type = text_of("%s", level->running);
    size_t at = first;
    for (; level->running[0] == '\0' && is_type_word(&items[at]) &&
           (is_type_word(&items[at + 1]) || token_is(&items[at + 1], "*"));
         at++) {
        text_addf(&type, "%s%s", at > first ? " " : "", items[at].word);
    }
    const short_string base = string_of("%.60s", text_string(&type));
    for (; token_among(&items[at], "* const"); at++) {
        text_add(&type, token_is(&items[at], "*") ? "*" : "");
    }
    const bool is_one = base.chars[0] != '\0' && items[at].kind == TOKEN_NAME &&
                        token_among(&items[at + 1], "= ; , ) [ (");
    if (is_one) {
        *made = (declaration){first, at, .scope_end = level->end};
        size_t next = at + 1;
        for (; token_among(&items[next], "[ (") && items[next].partner > next;
             next = items[next].partner + 1) {
            text_add(&type, token_is(&items[next], "[") ? "[]" : "()");
        }
        made->body = token_is(&items[next], "{") ? next : 0;
        SET_STRING(made->type, text_string(&type));
        SET_STRING(level->running, level->has_commas ? "" : base.chars);
    }
    text_free(&type);
    return is_one;
}

static bool declares_at(const token_list *tokens, size_t i,
                        bracket_level *level, declaration *made) {
    const token *const at = &tokens->items[i];
    if (at->kind == TOKEN_NAME && token_is(at - 1, "#define")) {
        *made = (declaration){i - 1, i, tokens->length - 1, .type = "macro"};
        return true;
    }
    if (level->is_typedef && at->kind == TOKEN_NAME &&
        token_among(at + 1, "; ) [")) {
        level->is_typedef = false;
        *made = (declaration){i, i, tokens->length - 1, .type = "type"};
        return true;
    }
    const bool starts = i == 1 || at[-1].kind == TOKEN_DIRECTIVE_END ||
                        token_among(at - 1, "; { } (") ||
                        (token_is(at - 1, ",") &&
                         (level->has_commas || level->running[0] != '\0'));
    return starts && level->end > 0 && read_declarator(tokens, i, level, made);
}

scanned_file scan_file(const char *chars, size_t length) {
    enum { DEEPEST = 64 };
    scanned_file file = {chars, .tokens = tokens_read(chars, length)};
    const token_list *const tokens = &file.tokens;
    bracket_level levels[DEEPEST] = {{.end = tokens->length - 1}};
    file.names = must_realloc(NULL, tokens->length, sizeof(declaration));
    size_t depth = 0;
    for (size_t i = 1; i + 1 < tokens->length && depth + 1 < DEEPEST; i++) {
        const token *const at = &tokens->items[i];
        bracket_level *const level = &levels[depth];
        if (token_among(at, "( [ {")) {
            levels[++depth] = level_at(tokens, i);
            /* A typedef may have its name in brackets. */
            levels[depth].is_typedef = level->is_typedef && token_is(at, "(");
            level->is_typedef &= !token_is(at, "(");
            if (token_is(at, "{") && token_is(at - 1, ")")) {
                level->running[0] = '\0';
            }
        } else if (token_among(at, ") ] }")) {
            depth -= depth > 0;
        } else if (token_among(at, "; typedef")) {
            level->is_typedef = token_is(at, "typedef");
            level->running[0] = '\0';
        } else {
            file.name_count +=
                declares_at(tokens, i, level, &file.names[file.name_count]);
        }
    }
    return file;
}

void scanned_file_free(scanned_file *owned) {
    free(owned->tokens.items);
    free(owned->names);
}

bool defines_function(const text *source, const char *name) {
    scanned_file file = scan_file(text_string(source), source->length);
    bool is_defined = false;
    for (size_t i = 0; i < file.name_count; i++) {
        is_defined |= file.names[i].body > 0 &&
                      token_is(&file.tokens.items[file.names[i].at], name);
    }
    scanned_file_free(&file);
    return is_defined;
}
