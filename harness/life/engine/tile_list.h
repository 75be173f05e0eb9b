/* A list of tiles that it does not own. `{0}` is the empty list. */
#ifndef LIFE_ENGINE_TILE_LIST_H
#define LIFE_ENGINE_TILE_LIST_H

#include "life/engine/tile_map.h"

typedef struct {
    tile **items;
    size_t length, capacity;
} tile_list;

/* Returns false, with the list as it was, if memory ran out. */
bool tile_list_push(tile_list *list, tile *added);

/* Into reading order: by y, then by x. */
void tile_list_sort(tile_list *list);

void tile_list_free(tile_list *list);

#endif
