#include "life.h"

#include <stdlib.h>
#include <string.h>

bool remember(snapshot **newest, const cell_list *world) {
    snapshot *added = malloc(sizeof *added);
    if (added == NULL) {
        return false;
    }
    *added = (snapshot){.length = world->length, .older = *newest};
    if (world->length > 0) { /* malloc(0) may give NULL with memory to spare. */
        const size_t size = world->length * sizeof *added->cells;
        added->cells = malloc(size);
        if (added->cells == NULL) {
            free(added);
            return false;
        }
        memcpy(added->cells, world->items, size);
    }
    *newest = added;
    return true;
}

/* Neither has duplicates, so it is enough to look in one direction. */
static bool has_same_cells(const snapshot *past, const cell_list *world) {
    bool same = past->length == world->length;
    for (size_t i = 0; same && i < past->length; i++) {
        same = cell_list_contains(world, past->cells[i]);
    }
    return same;
}

size_t generations_ago(const snapshot *newest, const cell_list *world) {
    size_t ago = 1;
    for (const snapshot *past = newest; past != NULL; past = past->older) {
        if (has_same_cells(past, world)) {
            return ago;
        }
        ago++;
    }
    return 0;
}

void forget(snapshot **newest, size_t keep) {
    snapshot **link = newest;
    for (size_t kept = 0; kept < keep && *link != NULL; kept++) {
        link = &(*link)->older;
    }
    while (*link != NULL) {
        snapshot *gone = *link;
        *link = gone->older;
        free(gone->cells);
        free(gone);
    }
}
