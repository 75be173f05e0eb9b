#include "base/markup.h"

#include <string.h>

void text_add_markup(text *to, const char *string) {
    while (*string != '\0') {
        const size_t plain = strcspn(string, "<>&\"'");
        text_add_bytes(to, string, plain);
        string += plain;
        if (*string != '\0') {
            text_addf(to, "&#%d;", *string++);
        }
    }
}

short_string markup_of(const char *string) {
    text escaped = {0};
    text_add_markup(&escaped, string);
    const short_string made = string_of("%s", text_string(&escaped));
    text_free(&escaped);
    return made;
}

void put_markup(FILE *to, const char *string) {
    text escaped = {0};
    text_add_markup(&escaped, string);
    fputs(text_string(&escaped), to);
    text_free(&escaped);
}
