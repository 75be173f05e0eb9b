#include "explain/explanation.h"

#include <string.h>

void add_broken_rules(text *to, const broken_rules *broken) {
    for (size_t i = 0; i < broken->count; i++) {
        const char *const rule = broken->items[i].rule;
        const source_line *const where = &broken->items[i].place;
        text_addf(to, "The rubric %s.\n  %s:%u: %s\n",
                  strcmp(rule, RULE_RECURSION) == 0
                      ? "requires recursion, but no function here calls itself "
                        "in any test"
                  : strcmp(rule, "globals") == 0
                      ? "forbids globals: any global or static variable that "
                        "is not const"
                      : STRING("forbids %s", rule),
                  where->file, where->number, where->code);
    }
}
