/* Tables of advice: text files that a teacher can add to.
 *
 * Blank lines divide the rows, and a line that starts with # is a comment. A
 * line that starts with a blank continues the one before. In a row:
 *
 *     if FACT: REGEX       the fact must match (POSIX extended, line by line)
 *     unless FACT: REGEX   it must not
 *     say: WORDS           the advice, which ends the conditions
 *     sample: CODE         wrong code that the row fits, for the kit's tests
 *
 * In a regex or the words, {FACT} stands for that fact, and {$1} to {$9} for
 * what the brackets of the row's earlier `if` lines matched. Where an `if`
 * matches in several places, each is tried. */
#ifndef EXPLAIN_ADVICE_H
#define EXPLAIN_ADVICE_H

#include "base/text.h"

typedef struct {
    const char *name, *value;
} fact;

typedef struct {
    const fact *items;
    size_t length;
} fact_list;

/* Adds the words of the first row that fits, and returns its line in the table,
 * or 0 if none does. A broken row is passed over, and named on standard error.
 */
unsigned add_advice(text *to, const char *table, fact_list facts);

#endif
