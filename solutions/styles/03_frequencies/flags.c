/* A synthetic answer: nested loops and a seen flag. */
#include "life.h"

bool frequencies(slice list, pair_list *out) {
    bool seen;
    for (size_t i = 0; i < list.length; i++) {
        const void *item = slice_at(list, i);
        seen = false;
        for (size_t j = 0; j < out->length; j++) {
            if (list.equal(out->items[j].value, item)) {
                seen = true;
            }
        }
        if (seen == false) {
            count_pair fresh;
            fresh.value = item;
            fresh.count = num_occurrences(list, item);
            if (pair_list_push(out, fresh) == false) {
                return false;
            }
        }
    }
    return true;
}
