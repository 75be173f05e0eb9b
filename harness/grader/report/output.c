#include "grader/report/output.h"

#include "base/draft.h"

#include <errno.h>
#include <string.h>

#define FORMULA_STARTS "=+-@"

bool write_output(const char *file, write_fn write, const void *context,
                  text *error) {
    draft report;
    const bool is_open = draft_open(&report, file);
    if (is_open && !write(report.stream, context, error)) {
        draft_discard(&report);
        return false;
    }
    if (!is_open || !draft_publish(&report)) {
        text_addf(error, "Cannot write %s: %s.", file, strerror(errno));
        return false;
    }
    return true;
}

static bool starts_formula(const char *string) {
    const char first = string[strspn(string, " \t\n")];
    return first != '\0' && strchr(FORMULA_STARTS, first) != NULL;
}

void put_field(FILE *to, const char *string, char separator) {
    /* A lone dash or a negative number must reach the platform as it is. */
    const bool is_number =
        string[0] == '-' && string[1 + strspn(string + 1, "0123456789.,")] == 0;
    const bool quoted =
        strpbrk(string, "\"\n\t;") != NULL || strchr(string, separator) != NULL;
    fputs(quoted ? "\"" : "", to);
    fputs(!is_number && starts_formula(string) ? "'" : "", to);
    for (; *string != '\0'; string++) {
        fputs(*string == '"' ? "\"" : "", to);
        fputc(*string, to);
        /* In some countries a spreadsheet starts a new cell here regardless. */
        fputs(*string == ';' && starts_formula(string + 1) ? "'" : "", to);
    }
    fputs(quoted ? "\"" : "", to);
}
