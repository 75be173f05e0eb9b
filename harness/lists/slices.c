#include "life/slices.h"

#include "grow.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

const void *slice_at(slice list, size_t index) {
    /* A void pointer has no size to step by, so count in bytes. */
    return (const char *)list.items + index * list.item_size;
}

slice slice_rest(slice list) {
    list.items = slice_at(list, 1);
    list.length--;
    return list;
}

static bool cells_equal(const void *a, const void *b) {
    const posn *const first = a;
    const posn *const second = b;
    /* Clang's sanitizer checks alignment at a member, but not at a copy. */
    (void)first->x;
    (void)second->x;
    return posn_equal(*first, *second);
}

slice cells_as_slice(const cell_list *cells) {
    return (slice){cells->items, cells->length, sizeof(posn), cells_equal};
}

posn pair_cell(count_pair pair) {
    return *(const posn *)pair.value;
}

bool pair_list_push(pair_list *list, count_pair pair) {
    if (list->length >= list->capacity) {
        count_pair *const items = grow_items(list->items, list->length,
                                             sizeof *items, &list->capacity);
        if (items == NULL) {
            return false;
        }
        list->items = items;
    }
    list->items[list->length++] = pair;
    return true;
}

/* Shell sort, because qsort has no way to hand `less` to its comparison. */
void pair_list_sort(pair_list *list, pair_less_fn less) {
    for (size_t gap = list->length / 2; gap > 0; gap /= 2) {
        for (size_t i = gap; i < list->length; i++) {
            const count_pair moving = list->items[i];
            size_t hole = i;
            while (hole >= gap && less(moving, list->items[hole - gap])) {
                list->items[hole] = list->items[hole - gap];
                hole -= gap;
            }
            list->items[hole] = moving;
        }
    }
}

void pair_list_print(const pair_list *list) {
    for (size_t i = 0; i < list->length; i++) {
        const posn cell = pair_cell(list->items[i]);
        printf("%s(%" PRId64 ",%" PRId64 "): %zu", i == 0 ? "" : ", ", cell.x,
               cell.y, list->items[i].count);
    }
    putchar('\n');
}

void pair_list_free(pair_list *list) {
    free(list->items);
    *list = (pair_list){0};
}
