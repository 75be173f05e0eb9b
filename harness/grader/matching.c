#include "grader/matching.h"

#include <locale.h>
#include <regex.h>
#include <string.h>

/* Each is compiled once, and known again by its address. */
static const regex_t *compiled(const char *expression) {
    static struct {
        const char *expression;
        regex_t form;
    } known[64];
    size_t i = 0;
    while (known[i].expression != NULL && known[i].expression != expression) {
        i++;
    }
    if (known[i].expression == NULL) {
        const bool folds = starts_with(expression, "(?i)");
        /* In any other locale, no expression matches a malformed byte. */
        const locale_t usual = uselocale(newlocale(LC_ALL_MASK, "C", NULL));
        if (i + 1 == COUNT_OF(known) ||
            regcomp(&known[i].form, expression + (folds ? strlen("(?i)") : 0),
                    REG_EXTENDED | (folds ? REG_ICASE : 0)) != 0) {
            die("Cannot compile the expression %s", expression);
        }
        freelocale(uselocale(usual));
        known[i].expression = expression;
    }
    return &known[i].form;
}

bool matches(const char *string, const char *expression, match *found) {
    regmatch_t spans[MOST_GROUPS];
    const size_t count = found == NULL ? 0 : MOST_GROUPS;
    const bool is_found =
        !regexec(compiled(expression), string, count, spans, 0);
    for (size_t i = 0; is_found && i < count; i++) {
        const regoff_t from = spans[i].rm_so;
        found->start[i] = from < 0 ? strchr(string, '\0') : string + from;
        snprintf(found->group[i], sizeof found->group[i], "%.*s",
                 spans[i].rm_eo - from, found->start[i]);
    }
    return is_found;
}
