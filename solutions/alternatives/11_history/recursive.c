/* A history is NULL, or a snapshot and an older history. The lists do the
 * copying, and the snapshot takes over the copy's array. */
#include "life.h"

#include <stdlib.h>

bool remember(snapshot **newest, const cell_list *world) {
    snapshot *added = malloc(sizeof *added);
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

size_t generations_ago(const snapshot *newest, const cell_list *world) {
    if (newest == NULL) {
        return 0;
    }
    size_t found = 0;
    while (found < newest->length &&
           cell_list_contains(world, newest->cells[found])) {
        found++;
    }
    if (found == newest->length && found == world->length) {
        return 1;
    }
    const size_t ago = generations_ago(newest->older, world);
    return ago == 0 ? 0 : ago + 1;
}

void forget(snapshot **newest, size_t keep) {
    if (*newest == NULL) {
        return;
    }
    forget(&(*newest)->older, keep > 0 ? keep - 1 : 0);
    if (keep == 0) {
        free((*newest)->cells);
        free(*newest);
        *newest = NULL;
    }
}
