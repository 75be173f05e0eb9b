/* Step 10 (optional): the rule for 256 cells at once.
 *
 * Each bit position of the nine words in `cells` holds one neighbourhood.
 * Return a word with a 1 wherever the centre cell lives in the next generation.
 * Count with adders made of &, |, ^ and ~: it takes no loop and no `if`.
 *
 * Read handouts/10_bitwise_rule.md, replace the TODO line with your
 * code, then run `make test STEP=10`. */
#include "life.h"

cell_word bitwise_rule(const neighborhood *cells) {
    TODO(cells);
}
