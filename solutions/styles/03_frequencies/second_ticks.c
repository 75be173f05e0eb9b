/* A synthetic answer: ticks off the items that it has counted. */
#include "life.h"
#include <stdlib.h>

bool frequencies(slice list, pair_list *out) {
    size_t len = list.length;
    if (len == 0) {
        return true;
    }
    bool *ticked = calloc(len, sizeof(bool));
    if (ticked == NULL) {
        return false;
    }

    bool success = true;
    for (size_t i = 0; i < len && success; i++) {
        if (ticked[i] == false) {
            size_t howMany = 0;
            for (size_t j = i; j < len; j++) {
                if (list.equal(slice_at(list, i), slice_at(list, j))) {
                    ticked[j] = true;
                    howMany++;
                }
            }
            count_pair newPair = {slice_at(list, i), howMany};
            success = pair_list_push(out, newPair);
        }
    }
    free(ticked);
    return success;
}
