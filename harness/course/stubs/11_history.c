/* Step 11: past generations, in a linked list of your own.
 *
 * Read handouts/11_history.md, replace each TODO line with your
 * code, then run `make test STEP=11`. */
#include "life.h"

#include <stdlib.h>

/* Put a new snapshot in front, with its own copy of the cells. If memory runs
 * out, return false with the history as it was. */
bool remember(snapshot **newest, const cell_list *world) {
    TODO(newest, world);
}

/* The number of the newest snapshot that has the same cells as `world`, in any
 * order, counting from 1. If there is none, 0. */
size_t generations_ago(const snapshot *newest, const cell_list *world) {
    TODO(newest, world);
}

/* Free all but the `keep` newest snapshots. */
void forget(snapshot **newest, size_t keep) {
    TODO(newest, keep);
}
