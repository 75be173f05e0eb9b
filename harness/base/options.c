#include "base/options.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define SAFE_IN_A_SHELL                                                        \
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" DIGITS "+,-./:@_"

const char *option(char *const *argv, const char *name, const char *otherwise) {
    const size_t length = strlen(name);
    for (; *argv != NULL; argv++) {
        if (starts_with(*argv, name) && (*argv)[length] == '=') {
            const char *const value = *argv + length + 1;
            return *value == '\0' ? otherwise : value;
        }
    }
    return otherwise;
}

path option_path(char *const *argv, const char *name, const char *otherwise) {
    const char *const value = option(argv, name, otherwise);
    return path_as_typed(value == NULL ? "" : value);
}

bool option_number(const char *name, const char *value, uint64_t *number,
                   text *error) {
    char *end = NULL;
    errno = 0;
    *number = strtoull(value, &end, 10);
    if (!isdigit((unsigned char)value[0]) || *end != '\0' || errno != 0) {
        return fail_with(error, "%s takes a whole number, not \"%s\".", name,
                         value);
    }
    return true;
}

bool is_option(const char *word) {
    return isupper((unsigned char)word[0]) && strchr(word, '=') != NULL;
}

short_string shell_quoted(const char *value) {
    if (value[0] != '\0' && value[strspn(value, SAFE_IN_A_SHELL)] == '\0') {
        return string_of("%s", value);
    }
    text inside = {0};
    for (; *value != '\0'; value++) {
        text_addf(&inside, *value == '\'' ? "'\\%c'" : "%c", *value);
    }
    const short_string quoted = string_of("'%s'", text_string(&inside));
    text_free(&inside);
    return quoted;
}
