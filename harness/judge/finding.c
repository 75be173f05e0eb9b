#include "judge/finding.h"

#include <string.h>

void copy_printable(char *to, size_t size, const char *from) {
    static const char ellipsis[] = " ...";
    text clean = {0};
    text_add_printable(&clean, from, strnlen(from, 2 * size));
    const bool fits = clean.length < size;
    copy_string(to, fits ? size : size - strlen(ellipsis), text_string(&clean));
    if (!fits) {
        memcpy(strchr(to, '\0'), ellipsis, sizeof ellipsis);
    }
    text_free(&clean);
}

bool finding_set(finding *found, problem what, const char *name,
                 const char *message) {
    *found = (finding){.what = what};
    SET_PRINTABLE(found->name, name);
    SET_PRINTABLE(found->message, message);
    return false;
}
