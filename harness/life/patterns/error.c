#include "life/patterns/pattern.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

bool pattern_fail(pattern_error *error, uint64_t line, const char *format,
                  ...) {
    if (pattern_failed(error)) {
        return false;
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->cause, sizeof error->cause, format, arguments);
    va_end(arguments);
    error->line = line;

    /* A cause may quote the file, which must not get to drive the terminal. */
    for (char *at = error->cause; *at != '\0'; at++) {
        if (*at < ' ' || *at > '~') {
            *at = '?';
        }
    }
    return false;
}

void pattern_report(const char *program, const char *name,
                    const pattern_error *error) {
    fprintf(stderr, "%s: %s", program,
            strcmp(name, "-") == 0 ? "standard input" : name);
    if (error->line > 0) {
        fprintf(stderr, ": line %" PRIu64, error->line);
    }
    fprintf(stderr, ": %s\n", error->cause);
}
