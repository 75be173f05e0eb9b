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
static bool read_fix_it(const parsed_file *code, const char *line,
                        edit *change) {
    const char *at = strstr(line, "\":{");
    if (at == NULL || is_header_name(line, (size_t)(at - line))) {
        return false;
    }
    at += 3;
    const size_t offset = read_place(code, &at, '-');
    const size_t end = read_place(code, &at, '}');
    if (offset > end || end == SIZE_MAX || !starts_with(at, ":\"")) {
        return false;
    }
    text words = {0};
    for (at += 2; *at != '\0' && *at != '"'; at++) {
        const bool is_escaped = at[0] == '\\' && at[1] != '\0';
        at += is_escaped;
        text_add_bytes(&words,
                       !is_escaped  ? at
                       : *at == 'n' ? "\n"
                       : *at == 't' ? "\t"
                                    : at,
                       1);
    }
    const bool fits =
        propose_splice(code, change, offset, end, text_string(&words));
    text_free(&words);
    return fits;
}

void propose_fix_its(const string_list *lines, proposals *to) {
    size_t i = 0;
    while (i < lines->length &&
           message_read(lines->items[i]).says != SAYS_ERROR) {
        i++;
    }
    for (i++; i < lines->length; i++) {
        /* The parts of one suggestion come one after another. */
        edit change = {.kind = EDIT_FIX_IT};
        bool is_whole = true;
        for (; i < lines->length && starts_with(lines->items[i], "fix-it:");
             i++) {
            is_whole &= read_fix_it(to->code, lines->items[i], &change);
        }
        if (is_whole && change.splice_count > 0) {
            proposals_add(to, change);
        }
        const severity says =
            i < lines->length ? message_read(lines->items[i]).says : SAYS_ERROR;
        if (says == SAYS_ERROR || says == SAYS_WARNING) {
            return;
        }
    }
}
