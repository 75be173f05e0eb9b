#include "c/tokens.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* What has been seen of the declaration in hand. */
typedef struct {
    size_t first;
    bool has_type;
    bool is_passed; /* the rest of it can declare no function of ours */
} statement;

/* Between two tokens, only a comment can hold a slash. */
static void add_comments(outline *to, const char *at, const char *end) {
    while ((at = memchr(at, '/', (size_t)(end - at))) != NULL) {
        const size_t length = comment_length(at, (size_t)(end - at));
        APPEND(to->items, to->length, (outline_item){at, length, 0, 0});
        at += length;
    }
}

/* Like __attribute__, _Alignas or PRINTF_LIKE, which brackets follow too. */
static bool is_annotation(const char *word) {
    return starts_with(word, "__") ||
           (word[0] == '_' && isupper((unsigned char)word[1])) ||
           word[strspn(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_" DIGITS)] == '\0';
}

/* Whether "(" starts a declarator, as in (*hook)(int), and no parameters. */
static bool is_grouping(const token *items, size_t at) {
    return token_is(&items[at], "(") &&
           (token_is(&items[at + 1], "*") ||
            token_among(&items[items[at].partner + 1], "( ["));
}

/* As in name(void), or the rare (name)(void). */
static bool is_function_name(const token *items, size_t at) {
    if (token_is(&items[at - 1], "(") && token_is(&items[at + 1], ")")) {
        return token_is(&items[at + 2], "(");
    }
    return token_is(&items[at + 1], "(") && !is_grouping(items, at + 1) &&
           !is_annotation(items[at].word);
}

/* The last token of the directive or the brackets that start at `at`. */
static size_t pass_over(const token *items, size_t at) {
    if (items[at].kind == TOKEN_DIRECTIVE) {
        while (items[at].kind != TOKEN_DIRECTIVE_END) {
            at++;
        }
    }
    return items[at].partner > at && !is_grouping(items, at) ? items[at].partner
                                                             : at;
}

outline outline_read(const text *header) {
    const char *const chars = text_string(header);
    outline made = {.tokens = tokens_read(chars, header->length)};
    const token *const items = made.tokens.items;
    statement now = {.first = 1};
    for (size_t i = 1; i < made.tokens.length; i++) {
        const token *const at = &items[i];
        add_comments(&made, chars + at[-1].offset + at[-1].length,
                     chars + at->offset);
        if (at->kind == TOKEN_NAME && now.has_type && !now.is_passed &&
            is_function_name(items, i)) {
            APPEND(
                made.items, made.length,
                (outline_item){chars + at->offset, at->length, i, now.first});
        }
        now.first = token_is(at, ",") || is_grouping(items, i) ? 0 : now.first;
        now.has_type |= at->kind == TOKEN_NAME || at->kind == TOKEN_KEYWORD;
        now.is_passed |= token_among(at, "typedef static =");
        i = pass_over(items, i);
        if (token_is(at, ";") || (token_is(at, "{") && token_is(at - 1, ")")) ||
            (at->kind == TOKEN_DIRECTIVE && !now.has_type)) {
            now = (statement){.first = i + 1};
        }
    }
    return made;
}

void outline_free(outline *owned) {
    free(owned->tokens.items);
    free(owned->items);
}

const outline_item *outline_find(const outline *in, const char *name) {
    for (size_t i = 0; i < in->length; i++) {
        const outline_item *const one = &in->items[i];
        if (one->length == strlen(name) && starts_with(one->start, name)) {
            return one;
        }
    }
    return NULL;
}
