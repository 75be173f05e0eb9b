#include "repair/proposals.h"

#include <string.h>

/* Reads "line:column" and the separator. SIZE_MAX if there is no such place. */
static size_t read_place(const parsed_file *code, const char **at,
                         char separator) {
    size_t line = message_number(at, ':');
    const size_t column = message_number(at, separator);
    size_t offset = 0;
    for (; line > 1 && offset < code->length; offset++) {
        line -= code->chars[offset] == '\n';
    }
    return line == 1 && column > 0 && offset + column - 1 <= code->length
               ? offset + column - 1
               : SIZE_MAX;
}

/* Reads fix-it:"file":{3:9-3:10}:"text" into a splice. */
static bool read_fix_it(proposals *to, const char *line) {
    const char *at = strstr(line, "\":{");
    if (at == NULL || is_header_name(line, (size_t)(at - line))) {
        return false;
    }
    at += 3;
    const size_t offset = read_place(to->code, &at, '-');
    const size_t end = read_place(to->code, &at, '}');
    if (offset > end || end == SIZE_MAX || !starts_with(at, ":\"")) {
        return false;
    }
    text words = {0};
    for (at += 2; *at != '\0' && *at != '"'; at++) {
        const bool is_escaped = at[0] == '\\' && at[1] != '\0';
        at += is_escaped;
        const bool is_blank = is_escaped && (*at == 'n' || *at == 't');
        text_add_bytes(&words, !is_blank ? at : *at == 'n' ? "\n" : "\t", 1);
    }
    splice_bytes(to, offset, end, text_string(&words));
    text_free(&words);
    return true;
}

/* Those of the first error. The parts of one come on consecutive lines. */
static void propose_fix_its(const string_list *lines, proposals *to) {
    bool is_after_error = false;
    for (size_t i = 0; i < lines->length; i++) {
        const char *const line = lines->items[i];
        if (is_after_error && starts_with(line, "fix-it:")) {
            to->is_spoilt = !read_fix_it(to, line) || to->is_spoilt;
            continue;
        }
        propose(to, EDIT_FIX_IT, 0, 0);
        const severity says = message_read(line).says;
        if (is_after_error && (says == SAYS_ERROR || says == SAYS_WARNING)) {
            return;
        }
        is_after_error |= says == SAYS_ERROR;
    }
    propose(to, EDIT_FIX_IT, 0, 0);
}

static void propose_bytes(proposals *to, edit_kind kind, int cost,
                          size_t offset, size_t length,
                          const char *replacement) {
    splice_bytes(to, offset, offset + length, replacement);
    propose(to, kind, cost, 0);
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
    for (size_t i = open + 1; i < tokens[open].partner; i++) {
        if (token_is(&tokens[i], ",") && to->next.splice_count < 2) {
            splice_tokens(to, i, i + 1, ";");
        }
        i = tokens[i].partner > i ? tokens[i].partner : i;
    }
    propose(to, EDIT_PUNCTUATION, 14, 0);
}

static void repair_tokens(proposals *to) {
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

static void repair_braces(proposals *to) {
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
            splice_tokens(to, i, i, " }");
            propose(to, EDIT_BRACES, is_expected || is_last ? 12 : 44, 0);
        } else if (token_among(&tokens[i - 1], ") else do")) {
            splice_tokens(to, i, i, " {");
            propose(to, EDIT_BRACES, below > above ? 12 : 44, 0);
        }
        if (token_among(&tokens[i - 1], "{ }")) {
            splice_tokens(to, i - 1, i, "");
            propose(to, EDIT_BRACES, 30, 0);
        }
    }
}

void propose_repairs(const string_list *messages, proposals *to) {
    propose_fix_its(messages, to);
    repair_tokens(to);
    repair_braces(to);
}
