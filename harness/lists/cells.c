#include "life/cells.h"

#include "grow.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

bool posn_equal(posn a, posn b) {
    return a.x == b.x && a.y == b.y;
}

bool posn_less(posn a, posn b) {
    return a.x != b.x ? a.x < b.x : a.y < b.y;
}

posn posn_shift(posn cell, posn offset) {
    return (posn){cell.x + offset.x, cell.y + offset.y};
}

bool cell_list_push(cell_list *list, posn cell) {
    if (list->length >= list->capacity) {
        posn *const items = grow_items(list->items, list->length, sizeof *items,
                                       &list->capacity);
        if (items == NULL) {
            return false;
        }
        list->items = items;
    }
    list->items[list->length++] = cell;
    return true;
}

bool cell_list_contains(const cell_list *list, posn cell) {
    for (size_t i = 0; i < list->length; i++) {
        if (posn_equal(list->items[i], cell)) {
            return true;
        }
    }
    return false;
}

bool cell_list_copy(const cell_list *from, cell_list *out) {
    for (size_t i = 0; i < from->length; i++) {
        if (!cell_list_push(out, from->items[i])) {
            return false;
        }
    }
    return true;
}

void cell_list_shift(cell_list *list, posn offset) {
    for (size_t i = 0; i < list->length; i++) {
        list->items[i] = posn_shift(list->items[i], offset);
    }
}

static int compare_cells(const void *a, const void *b) {
    const posn *const first = a;
    const posn *const second = b;
    return posn_less(*second, *first) - posn_less(*first, *second);
}

void cell_list_sort(cell_list *list) {
    /* qsort must not be given NULL, even with a length of 0. */
    if (list->length > 0) {
        qsort(list->items, list->length, sizeof *list->items, compare_cells);
    }
}

void cell_list_print(const cell_list *list) {
    for (size_t i = 0; i < list->length; i++) {
        printf("%s(%" PRId64 ",%" PRId64 ")", i == 0 ? "" : " ",
               list->items[i].x, list->items[i].y);
    }
    putchar('\n');
}

void cell_list_free(cell_list *list) {
    free(list->items);
    *list = (cell_list){0};
}

size_t canvas_size(viewport view) {
    return (view.width + 1) * view.height + 1;
}
