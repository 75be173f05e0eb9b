/* Mistake: The result of calloc is used without a check for NULL.
 * Expect: null unchecked-block
 * Nudge: What if the very first allocation fails? Try fail_allocation. */
#include "life.h"

#include <stdlib.h>

bool frequencies(slice list, pair_list *out) {
    bool *counted = calloc(list.length, sizeof *counted);
    bool ok = true;
    for (size_t i = 0; ok && i < list.length; i++) {
        if (counted[i]) {
            continue;
        }
        count_pair pair = {slice_at(list, i), 0};
        for (size_t j = i; j < list.length; j++) {
            if (list.equal(slice_at(list, j), pair.value)) {
                counted[j] = true;
                pair.count++;
            }
        }
        ok = pair_list_push(out, pair);
    }
    free(counted);
    return ok;
}
