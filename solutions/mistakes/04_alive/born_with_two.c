/* Mistake: Two neighbours are enough, even for a dead cell.
 * Expect: born-with-two rule-or-lookup
 * Nudge: What happens to a dead cell with two neighbours? */
#include "life.h"

bool alive(const cell_list *world, count_pair pair) {
    (void)world;
    return pair.count == 2 || pair.count == 3;
}
