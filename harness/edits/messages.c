#include "edits/messages.h"

#include "edits/drafts.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Reads a number and the `separator` after it. Returns 0 if there is none. */
static size_t read_number(const char **at, char separator) {
    char *end = NULL;
    const unsigned long number =
        isdigit((unsigned char)**at) ? strtoul(*at, &end, 10) : 0;
    if (number == 0 || number > INT32_MAX || *end != separator) {
        return 0;
    }
    *at = end + 1;
    return number;
}

message message_read(const char *line) {
    for (const char *colon = line;
         line[0] != ' ' && (colon = strchr(colon, ':')); colon++) {
        const char *at = colon + 1;
        const size_t number = read_number(&at, ':');
        if (number > 0) {
            const size_t column = read_number(&at, ':');
            const severity says =
                starts_with(at, " error:") || starts_with(at, " fatal error:")
                    ? SAYS_ERROR
                : starts_with(at, " warning:") ? SAYS_WARNING
                : starts_with(at, " note:")    ? SAYS_NOTE
                                               : SAYS_OTHER;
            at += says == SAYS_OTHER ? 0 : strcspn(at, ":") + 1;
            return (message){says, (size_t)(colon - line), (unsigned)number,
                             (unsigned)column, at + strspn(at, " ")};
        }
    }
    return (message){.words = ""};
}

size_t shown_column(const char *chars, size_t offset) {
    size_t width = 0;
    for (size_t i = line_start_at(chars, offset); i < offset; i++) {
        const bool starts_character = (chars[i] & 0xc0) != 0x80;
        width += chars[i] == '\t' ? 8 - width % 8 : starts_character;
    }
    return width + 1;
}

static bool is_header(const char *name, size_t length) {
    return length > 2 && strncmp(name + length - 2, ".h", 2) == 0;
}

unsigned first_error_line(const string_list *lines) {
    bool has_error = false;
    for (size_t i = 0; i < lines->length; i++) {
        const message said = message_read(lines->items[i]);
        has_error |= said.says == SAYS_ERROR;
        if (has_error && said.says != SAYS_OTHER &&
            !is_header(lines->items[i], said.file_length)) {
            return said.line;
        }
    }
    return 0;
}

/* Reads "line:column" and the separator. SIZE_MAX if there is no such place. */
static size_t read_place(const program *code, const char **at, char separator) {
    size_t line = read_number(at, ':');
    const size_t column = read_number(at, separator);
    size_t offset = 0;
    for (; line > 1 && offset < code->length; offset++) {
        line -= code->chars[offset] == '\n';
    }
    return line == 1 && column > 0 && offset + column - 1 <= code->length
               ? offset + column - 1
               : SIZE_MAX;
}

/* Reads fix-it:"file":{3:9-3:10}:"text" into a splice. */
static bool read_fix_it(const program *code, const char *line, edit *change) {
    const char *at = strstr(line, "\":{");
    if (at == NULL || is_header(line, (size_t)(at - line))) {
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
        draft_splice(code, change, offset, end, text_string(&words));
    text_free(&words);
    return fits;
}

void draft_fix_its(const string_list *lines, drafts *to) {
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
            drafts_add(to, change);
        }
        const severity says =
            i < lines->length ? message_read(lines->items[i]).says : SAYS_ERROR;
        if (says == SAYS_ERROR || says == SAYS_WARNING) {
            return;
        }
    }
}
