#include "repair/proposals.h"

#include <string.h>

static void propose_bytes(proposals *to, edit_kind kind, int cost,
                          size_t offset, size_t length,
                          const char *replacement) {
    edit change = {.kind = kind, .cost = cost};
    if (propose_splice(to->code, &change, offset, offset + length,
                       replacement)) {
        proposals_add(to, change);
    }
}

static void propose_closings(proposals *to, const token *broken) {
    const char *const start = to->code->chars + broken->offset;
    const size_t line_length = strcspn(start, "\r\n");
    if (start[0] == '/') {
        propose_bytes(to, EDIT_PUNCTUATION, 10, broken->offset + line_length, 0,
                      " */");
        return;
    }
    const char quote[] = {start[0], '\0'};
    for (size_t i = 2; i <= line_length && i < 80; i++) {
        propose_bytes(to, EDIT_PUNCTUATION, 10 + (int)i, broken->offset + i, 0,
                      quote);
        propose_bytes(to, EDIT_PUNCTUATION, 14 + (int)i, broken->offset + i,
                      start[i] != '\0', quote);
    }
}

/* for (a, b, c) */
static void propose_semicolons(proposals *to, size_t open) {
    const token *const tokens = to->code->tokens.items;
    edit change = {.kind = EDIT_PUNCTUATION, .cost = 14};
    for (size_t i = open + 1; i < tokens[open].partner; i++) {
        if (token_is(&tokens[i], ",")) {
            propose_tokens(to->code, &change, i, i + 1, ";");
        }
        i = tokens[i].partner > i ? tokens[i].partner : i;
    }
    if (change.splice_count > 0) {
        proposals_add(to, change);
    }
}

void repair_tokens(proposals *to) {
    const parsed_file *const code = to->code;
    string_list unknown = {0};
    for (size_t i = to->first; i < to->end; i++) {
        const token *const at = &code->tokens.items[i];
        if (at->kind == TOKEN_BROKEN) {
            propose_closings(to, at);
        } else if (at->kind == TOKEN_DIRECTIVE &&
                   !token_among(at, "#include #define")) {
            propose_bytes(to, EDIT_PUNCTUATION, 20, at->offset, 1, "//");
        } else if (token_is(at, "for")) {
            propose_semicolons(to, i + 1);
        } else if (token_is(at, "include")) {
            propose_bytes(to, EDIT_PUNCTUATION, 10, at->offset, 0, "#");
        } else if (at->kind == TOKEN_NAME && unknown.length < 8 &&
                   code->facts[i].named == NULL) {
            strings_add(&unknown, at->word);
        }
    }
    string_list lines = {0};
    library_missing_includes(code->chars, to->headers, &unknown, &lines);
    for (size_t i = 0; i < lines.length; i++) {
        propose_bytes(to, EDIT_INCLUDE, 8, 0, 0, lines.items[i]);
    }
    strings_free(&unknown);
    strings_free(&lines);
}

void repair_braces(proposals *to) {
    const parsed_file *const code = to->code;
    const token *const tokens = code->tokens.items;
    for (size_t i = 2; !code->tokens.is_balanced && i < code->tokens.length;
         i++) {
        const bool is_last = tokens[i].kind == TOKEN_END;
        if (tokens[i].line == tokens[i - 1].line && !is_last) {
            continue;
        }
        /* Where the indentation changes, a brace should account for it. */
        const size_t above = indent_at(code, i - 1);
        const size_t below = is_last ? 0 : indent_at(code, i);
        const bool closes = token_is(&tokens[i], "}");
        if (token_among(&tokens[i - 1], "; }")) {
            const size_t opening = closes ? tokens[i].partner : 0;
            const bool is_expected =
                closes ? indent_at(code, opening) > below : below < above;
            proposals_replace(to, EDIT_BRACES, is_expected || is_last ? 12 : 44,
                              i, i, " }");
        } else if (token_among(&tokens[i - 1], ") else do")) {
            proposals_replace(to, EDIT_BRACES, below > above ? 12 : 44, i, i,
                              " {");
        }
        if (token_among(&tokens[i - 1], "{ }")) {
            proposals_replace(to, EDIT_BRACES, 30, i - 1, i, "");
        }
    }
}
