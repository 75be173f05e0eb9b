/* Mistake: a pair holds the address of the local pointer, not the pointer.
 * Expect: outside-variable address-of-a-pointer
 * Nudge: Do you check which cell each pair points at? */
#include "life.h"

bool frequencies(slice list, pair_list *out) {
    for (size_t i = 0; i < list.length; i++) {
        const void *value = slice_at(list, i);
        size_t seen = 0;
        while (seen < out->length &&
               !list.equal(out->items[seen].value, value)) {
            seen++;
        }
        const count_pair pair = {&value, num_occurrences(list, value)};
        if (seen == out->length && !pair_list_push(out, pair)) {
            return false;
        }
    }
    return true;
}
