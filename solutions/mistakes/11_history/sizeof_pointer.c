/* Mistake: The block has room for a pointer, not for a snapshot.
 * Expect: outside-block sizeof-a-pointer
 * Nudge: Does any of your tests remember a world? */
#include "life.h"

#include <stdlib.h>

bool remember(snapshot **newest, const cell_list *world) {
    snapshot *added = malloc(sizeof added);
    cell_list copy = {0};
    if (added == NULL || !cell_list_copy(world, &copy)) {
        cell_list_free(&copy);
        free(added);
        return false;
    }
    *added = (snapshot){copy.items, copy.length, *newest};
    *newest = added;
    return true;
}

size_t generations_ago(const snapshot *past, const cell_list *world) {
    for (size_t ago = 1; past != NULL; ago++, past = past->older) {
        bool same = past->length == world->length;
        for (size_t i = 0; same && i < past->length; i++) {
            same = cell_list_contains(world, past->cells[i]);
        }
        if (same) {
            return ago;
        }
    }
    return 0;
}

void forget(snapshot **link, size_t keep) {
    for (; keep > 0 && *link != NULL; keep--) {
        link = &(*link)->older;
    }
    while (*link != NULL) {
        snapshot *gone = *link;
        *link = gone->older;
        free(gone->cells);
        free(gone);
    }
}
