#include "c/c.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

size_t message_number(const char **at, char separator) {
    char *end = NULL;
    const unsigned long number =
        isdigit((unsigned char)**at) ? strtoul(*at, &end, 10) : 0;
    if (number == 0 || number > INT32_MAX || *end != separator) {
        return 0;
    }
    *at = end + 1;
    return number;
}

compiler_message message_read(const char *line) {
    for (const char *colon = line;
         line[0] != ' ' && (colon = strchr(colon, ':')); colon++) {
        const char *at = colon + 1;
        const size_t number = message_number(&at, ':');
        if (number > 0) {
            const size_t column = message_number(&at, ':');
            const severity says =
                starts_with(at, " error:") || starts_with(at, " fatal error:")
                    ? SAYS_ERROR
                : starts_with(at, " warning:") ? SAYS_WARNING
                : starts_with(at, " note:")    ? SAYS_NOTE
                                               : SAYS_OTHER;
            at += says == SAYS_OTHER ? 0 : strcspn(at, ":") + 1;
            return (compiler_message){says, (size_t)(colon - line),
                                      (unsigned)number, (unsigned)column,
                                      at + strspn(at, " ")};
        }
    }
    return (compiler_message){.words = ""};
}

size_t shown_column(const char *chars, size_t offset) {
    size_t width = 0;
    for (size_t i = line_start_at(chars, offset); i < offset; i++) {
        const bool starts_character = (chars[i] & 0xc0) != 0x80;
        width += chars[i] == '\t' ? 8 - width % 8 : starts_character;
    }
    return width + 1;
}

bool is_header_name(const char *name, size_t length) {
    return length > 2 && strncmp(name + length - 2, ".h", 2) == 0;
}

unsigned first_error_line(const string_list *lines) {
    bool has_error = false;
    for (size_t i = 0; i < lines->length; i++) {
        const compiler_message said = message_read(lines->items[i]);
        has_error |= said.says == SAYS_ERROR;
        if (has_error && said.says != SAYS_OTHER &&
            !is_header_name(lines->items[i], said.file_length)) {
            return said.line;
        }
    }
    return 0;
}
