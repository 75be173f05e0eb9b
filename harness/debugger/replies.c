#include "debugger/replies.h"

#include <stdlib.h>
#include <string.h>

void add_unquoted(text *to, const char *at) {
    for (; *at != '"' && *at != '\0'; at++) {
        const bool is_escaped = *at == '\\' && at[1] != '\0';
        at += is_escaped;
        text_add_bytes(to, is_escaped && *at == 'n' ? "\n" : at, 1);
    }
}

const char *reply_find(const char *from, const char *name, char end) {
    const size_t length = strlen(name);
    bool is_quoted = false;
    for (const char *at = from; *at != '\0' && (is_quoted || *at != end);
         at++) {
        if (!is_quoted && (*at == ',' || *at == '{') &&
            strncmp(at + 1, name, length) == 0 &&
            starts_with(at + 1 + length, "=\"")) {
            return at + length + 3;
        }
        is_quoted ^= *at == '"';
        at += *at == '\\' && at[1] != '\0';
    }
    return NULL;
}

short_string reply_field(const char *from, const char *name, char end) {
    const char *const start = reply_find(from, name, end);
    text value = {0};
    add_unquoted(&value, start == NULL ? "" : start);
    const short_string copy = string_of("%s", text_string(&value));
    text_free(&value);
    return copy;
}

uint64_t reply_number(const char *from, const char *name, char end) {
    const char *const start = reply_find(from, name, end);
    return start == NULL ? 0 : strtoull(start, NULL, 0);
}
