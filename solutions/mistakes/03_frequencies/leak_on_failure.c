/* Mistake: The flags are not freed when a push fails.
 * Expect: leak leak-after-failure
 * Nudge: Is everything freed when memory runs out half-way? Try
 * fail_allocation with 1, then 2, and so on. */
#include "life.h"

#include <stdlib.h>

bool frequencies(slice list, pair_list *out) {
    bool *counted = calloc(list.length, sizeof *counted);
    if (counted == NULL) {
        return list.length == 0;
    }
    for (size_t i = 0; i < list.length; i++) {
        count_pair pair = {slice_at(list, i), 0};
        for (size_t j = i; j < list.length; j++) {
            if (!counted[j] && list.equal(slice_at(list, j), pair.value)) {
                counted[j] = true;
                pair.count++;
            }
        }
        if (pair.count > 0 && !pair_list_push(out, pair)) {
            return false;
        }
    }
    free(counted);
    return true;
}
