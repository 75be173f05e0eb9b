/* Mistake: A live cell needs three neighbours to survive.
 * Expect: dies-with-two rule-or-lookup
 * Nudge: What happens to a live cell with two neighbours? */
#include "life.h"

bool alive(const cell_list *world, count_pair pair) {
    (void)world;
    return pair.count == 3;
}
