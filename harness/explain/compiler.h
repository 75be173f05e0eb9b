/* The table of advice on what compilers say, and on names that do not link.
 * handouts/compile-errors.md tells a teacher how to add to it. */
#ifndef EXPLAIN_COMPILER_H
#define EXPLAIN_COMPILER_H

#include "c/c.h"

#define COMPILER_TABLE "harness/explain/compiler"

/* add_advice, for clues as edits/clues.h gives it. */
unsigned advise_on_clues(text *to, const clue_set *clues);

/* count_broken_rows. */
unsigned count_broken_compiler_rows(void);

#endif
