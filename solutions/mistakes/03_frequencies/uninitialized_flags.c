/* Mistake: Flags from malloc are read before they are set.
 * Expect: uninitialised block-not-cleared */
#include "life.h"

#include <stdlib.h>

bool frequencies(slice list, pair_list *out) {
    bool *counted = malloc(list.length * sizeof *counted);
    bool ok = counted != NULL || list.length == 0;
    for (size_t i = 0; ok && i < list.length; i++) {
        count_pair pair = {slice_at(list, i), 0};
        for (size_t j = i; j < list.length; j++) {
            if (!counted[j] && list.equal(slice_at(list, j), pair.value)) {
                counted[j] = true;
                pair.count++;
            }
        }
        ok = pair.count == 0 || pair_list_push(out, pair);
    }
    free(counted);
    return ok;
}
