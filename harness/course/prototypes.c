#include "course/prototypes.h"

#include "base/base.h"

#include <ctype.h>
#include <string.h>

static bool is_word_character(char c) {
    return isalnum((unsigned char)c) || c == '_';
}

static bool is(header_token piece, const char *spelling) {
    return piece.length == strlen(spelling) &&
           starts_with(piece.start, spelling);
}

bool is_comment(header_token piece) {
    return starts_with(piece.start, "/*") || starts_with(piece.start, "//");
}

/* The first of `stops` that no backslash escapes, or else the NUL. */
static const char *find_unescaped(const char *at, const char *stops) {
    for (; *at != '\0' && strchr(stops, *at) == NULL; at++) {
        at += at[0] == '\\' && at[1] != '\0';
    }
    return at;
}

static const char *token_end(const char *at) {
    if (starts_with(at, "/*")) {
        const char *const end = strstr(at + 2, "*/");
        return end == NULL ? strchr(at, '\0') : end + 2;
    }
    if (starts_with(at, "//")) {
        return find_unescaped(at, "\n");
    }
    if (*at == '"' || *at == '\'') {
        const char *const end =
            find_unescaped(at + 1, *at == '"' ? "\"\n" : "'\n");
        return end + (*end == *at);
    }
    const char *end = at;
    if (*at == '#') {
        /* Token by token, because a comment may carry it over a line's end. */
        for (end++; *end != '\0' && *end != '\n';) {
            end = starts_with(end, "\\\n") ? end + 2
                  : *end == '#'            ? end + 1
                                           : token_end(end);
        }
        return end;
    }
    while (is_word_character(*end)) {
        end++;
    }
    return end + (end == at && *at != '\0');
}

static header_token token_at(const char *at) {
    while (isspace((unsigned char)*at)) {
        at++;
    }
    return (header_token){at, (size_t)(token_end(at) - at)};
}

/* Passes over comments. */
static header_token token_after(header_token piece) {
    do {
        piece = token_at(piece.start + piece.length);
    } while (is_comment(piece));
    return piece;
}

static bool is_any_of(header_token piece, const char *characters) {
    return piece.length == 1 && strchr(characters, *piece.start) != NULL;
}

static header_token closing_bracket(header_token opening) {
    header_token piece = opening;
    for (size_t depth = 1; depth > 0 && piece.length > 0;) {
        piece = token_after(piece);
        depth += is_any_of(piece, "([{");
        depth -= is_any_of(piece, ")]}");
    }
    return piece;
}

/* Like __attribute__, _Alignas or PRINTF_LIKE, which brackets follow too. */
static bool is_annotation(header_token word) {
    return starts_with(word.start, "__") ||
           (word.start[0] == '_' && isupper((unsigned char)word.start[1])) ||
           strspn(word.start, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") ==
               word.length;
}

/* Whether "(" starts a declarator, as in (*hook)(int), and no parameters. */
static bool is_grouping(header_token opening) {
    return is(token_after(opening), "*") ||
           is_any_of(token_after(closing_bracket(opening)), "([");
}

static bool is_function_name(header_token word) {
    const header_token next = token_after(word);
    return is(next, "(") && !is_grouping(next) && !is_annotation(word);
}

/* As in: int (name)(void) */
static bool is_bracketed_name(header_token opening) {
    const header_token closing = token_after(token_after(opening));
    return is(opening, "(") && is(closing, ")") &&
           is(token_after(closing), "(");
}

static void read_punctuation(header_reader *from, header_token mark) {
    if (is_any_of(mark, "[{") || (is(mark, "(") && !is_grouping(mark))) {
        const header_token closing = closing_bracket(mark);
        const bool has_body = is(mark, "(") && is(token_after(closing), "{");
        const header_token last =
            has_body ? closing_bracket(token_after(closing)) : closing;
        from->at = last.start + last.length;
        if (has_body) {
            *from = (header_reader){.at = from->at};
        }
    } else if (is(mark, ";")) {
        *from = (header_reader){.at = from->at};
    }
    from->is_passed |= is(mark, "=");
}

header_token header_next(header_reader *from) {
    for (;;) {
        const header_token piece = token_at(from->at);
        from->at = piece.start + piece.length;
        if (piece.length == 0 || is_comment(piece)) {
            return piece;
        }
        const bool may_be_name = from->has_type && !from->is_passed;
        if (may_be_name && is_bracketed_name(piece)) {
            return token_after(piece);
        }
        if (!is_word_character(piece.start[0])) {
            read_punctuation(from, piece);
        } else if (is(piece, "typedef") || is(piece, "static")) {
            from->is_passed = true;
        } else if (may_be_name && is_function_name(piece)) {
            return piece;
        } else {
            from->has_type = true;
        }
    }
}
