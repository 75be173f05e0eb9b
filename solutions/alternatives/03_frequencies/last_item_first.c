/* Works from the end with flags of its own; pairs point at the last item. */
#include "life.h"

#include <stdlib.h>

bool frequencies(slice list, pair_list *out) {
    if (list.length == 0) {
        return true;
    }
    bool *const counted = calloc(list.length, sizeof *counted);
    if (counted == NULL) {
        return false;
    }

    bool ok = true;
    for (size_t left = list.length; ok && left > 0; left--) {
        if (counted[left - 1]) {
            continue;
        }
        count_pair pair = {slice_at(list, left - 1), 0};
        for (size_t i = 0; i < left; i++) {
            if (!counted[i] && list.equal(slice_at(list, i), pair.value)) {
                counted[i] = true;
                pair.count++;
            }
        }
        ok = pair_list_push(out, pair);
    }
    free(counted);
    return ok;
}
