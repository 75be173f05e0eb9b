/* A synthetic answer: finds the pair's index and adds one. */
#include "life.h"

/* Where `key` is in `table`, or -1. */
static long find(const pair_list *table, const void *key, equal_fn eq) {
    size_t at = 0;
    while (at < table->length) {
        if (eq(table->items[at].value, key))
            return (long)at;
        at++;
    }
    return -1;
}

bool frequencies(slice list, pair_list *out) {
    for (size_t n = 0; n < list.length; n++) {
        const void *key = slice_at(list, n);
        long where = find(out, key, list.equal);
        if (where >= 0) {
            out->items[where].count++;
        } else {
            count_pair entry = {key, 1};
            bool pushed = pair_list_push(out, entry);
            if (!pushed)
                return false;
        }
    }
    return true;
}
