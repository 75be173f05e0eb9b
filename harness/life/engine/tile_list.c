#include "life/engine/world.h"

#include "lists/grow.h"

bool tile_list_push(tile_list *list, tile *added) {
    if (list->length == list->capacity) {
        tile **items = grow_items(list->items, list->length, sizeof(tile *),
                                  &list->capacity);
        if (items == NULL) {
            return false;
        }
        list->items = items;
    }
    list->items[list->length++] = added;
    return true;
}

static int compare_places(const void *a, const void *b) {
    const posn first = (*(tile *const *)a)->corner;
    const posn second = (*(tile *const *)b)->corner;
    return first.y != second.y ? (first.y > second.y) - (first.y < second.y)
                               : (first.x > second.x) - (first.x < second.x);
}

void tile_list_sort(tile_list *list) {
    if (list->length > 1) {
        qsort(list->items, list->length, sizeof(tile *), compare_places);
    }
}
