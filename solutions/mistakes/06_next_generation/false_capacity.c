/* Mistake: `out` gets a block of the exact size, but another list's capacity.
 * Expect: false-capacity let-push-do-it */
#include "life.h"

#include <stdlib.h>

bool next_generation(const cell_list *world, cell_list *out) {
    cell_list t = {0};
    pair_list c = {0}, l = {0};
    bool ok = all_neighbors(world, &t) && frequencies(cells_as_slice(&t), &c) &&
              live_pairs(world, &c, &l);
    if (ok && l.length) {
        out->items = malloc(l.length * sizeof(posn));
        ok = out->items;
        if (ok) {
            out->capacity = l.capacity;
            for (size_t i = 0; i < l.length; i++)
                out->items[out->length++] = pair_cell(l.items[i]);
        }
    }
    pair_list_free(&c);
    pair_list_free(&l);
    cell_list_free(&t);
    return ok;
}
