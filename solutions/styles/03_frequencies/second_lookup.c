/* A synthetic answer: finds a pair by pointer and bumps it. */
#include "life.h"

static count_pair *lookup(pair_list *table, const void *key, equal_fn eq) {
    size_t k = table->length;
    while (k > 0) {
        k--;
        if (eq(table->items[k].value, key))
            return &table->items[k];
    }
    return NULL;
}

bool frequencies(slice list, pair_list *out) {
    for (size_t pos = 0; pos < list.length; ++pos) {
        const void *thing = slice_at(list, pos);
        count_pair *entry = lookup(out, thing, list.equal);
        if (entry != NULL) {
            entry->count += 1;
            continue;
        }
        count_pair fresh;
        fresh.value = thing;
        fresh.count = 1;
        if (!pair_list_push(out, fresh))
            return false;
    }
    return true;
}
