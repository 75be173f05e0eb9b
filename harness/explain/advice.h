/* Tables of advice: text files that a teacher can add to.
 *
 * Blank lines divide the rows, and a line that starts with # is a comment. A
 * line that starts with a blank continues the one before. In a row:
 *
 *     if FACT: REGEX       the fact must match (POSIX extended, line by line)
 *     or FACT: REGEX       or else this one, in place of that `if`
 *     unless FACT: REGEX   it must not
 *     say ID: WORDS        the advice, which ends the conditions. Tests and
 *                          other rows know the row by its ID alone.
 *     set FACT: WORDS      in place of advice: a new fact, for later rows.
 *                          The first row to set it wins; until then it is "".
 *     sample: CODE         wrong code that the row fits, for the kit's tests
 *
 * In a regex or the words, {FACT} stands for that fact, and {$1} to {$9} for
 * what the brackets of the row's earlier `if` lines matched. Where an `if`
 * matches in several places, each is tried. A regex may have \w and \b.
 *
 * A fact that holds ids is matched by whole ids, as in `leak|double-free`. */
#ifndef EXPLAIN_ADVICE_H
#define EXPLAIN_ADVICE_H

#include "explain/rows.h"

typedef struct {
    const char *name, *value;
    bool holds_ids;         /* with blanks between them */
    const char *for_unless; /* what `unless` sees in place of it, or NULL */
} fact;

typedef struct {
    const fact *items;
    size_t length;
} fact_list;

/* Adds the words of the first row that fits, and returns its id, or "" if none
 * fits. A broken row that is met is passed over, and named on standard error.
 */
short_string add_advice(text *to, const row_list *rows, fact_list facts);

/* Names every broken row in the same way, and returns how many there are. Only
 * the names of the facts matter. */
unsigned count_broken_rows(const row_list *rows, fact_list facts);

#endif
