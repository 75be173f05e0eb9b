/* Both blocks are asked for at once, even for an empty world, and the cells are
 * stored last first. `forget` keeps track of the snapshot before. */
#include "life.h"

#include <stdlib.h>

bool remember(snapshot **newest, const cell_list *world) {
    posn *cells = calloc(world->length + 1, sizeof(posn));
    snapshot *added = malloc(sizeof(snapshot));
    if (cells == NULL || added == NULL) {
        free(cells);
        free(added);
        return false;
    }
    for (size_t i = 0; i < world->length; i++) {
        cells[i] = world->items[world->length - 1 - i];
    }
    *added = (snapshot){cells, world->length, *newest};
    *newest = added;
    return true;
}

size_t generations_ago(const snapshot *newest, const cell_list *world) {
    for (size_t ago = 1; newest != NULL; ago++, newest = newest->older) {
        bool same = newest->length == world->length;
        for (size_t i = 0; same && i < newest->length; i++) {
            same = cell_list_contains(world, newest->cells[i]);
        }
        if (same) {
            return ago;
        }
    }
    return 0;
}

void forget(snapshot **newest, size_t keep) {
    snapshot *last_kept = NULL;
    snapshot *rest = *newest;
    for (size_t i = 0; i < keep && rest != NULL; i++) {
        last_kept = rest;
        rest = rest->older;
    }
    if (last_kept == NULL) {
        *newest = NULL;
    } else {
        last_kept->older = NULL;
    }
    while (rest != NULL) {
        snapshot *older = rest->older;
        free(rest->cells);
        free(rest);
        rest = older;
    }
}
