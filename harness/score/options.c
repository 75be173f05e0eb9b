#include "score/options.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

const char *option(char *const *argv, const char *name, const char *otherwise) {
    const size_t length = strlen(name);
    for (; *argv != NULL; argv++) {
        if (starts_with(*argv, name) && (*argv)[length] == '=') {
            return *argv + length + 1;
        }
    }
    return otherwise;
}

bool option_number(const char *name, const char *value, uint64_t *number,
                   text *error) {
    char *end = NULL;
    errno = 0;
    *number = strtoull(value, &end, 10);
    if (!isdigit((unsigned char)value[0]) || *end != '\0' || errno != 0) {
        text_addf(error, "%s takes a whole number, not \"%s\".", name, value);
        return false;
    }
    return true;
}
