/* Telling Conway's rule on the open plane from all the others. */
#ifndef LIFE_PATTERNS_RULE_H
#define LIFE_PATTERNS_RULE_H

#include "life/patterns/reader.h"

typedef enum { RULE_LIFE, RULE_LIFE_HISTORY } rule_kind;

/* Refuses, by name, a rule that is neither of those. `line` is where it is. */
bool rule_accept(reader *from, uint64_t line, const char *rule,
                 rule_kind *kind);

/* The rule in a comment such as "#R 23/3" or "!Rule: B3/S23", or NULL if the
 * comment is only a comment. */
const char *rule_in_comment(const char *comment);

/* Passes a comment line as reader_comment does. If it gives a rule, that must
 * be acceptable, and goes to `kind`. */
bool rule_check_comment(reader *from, char line[INPUT_LINE_SIZE],
                        rule_kind *kind);

/* Whether a cell in `state`, where 0 is empty, is live. Refuses a state that
 * cannot be run as Life. */
bool rule_state(reader *from, rule_kind kind, int64_t state, bool *live);

#endif
