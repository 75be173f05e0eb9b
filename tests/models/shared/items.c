#include "models/shared/inputs.h"

#include <stdio.h>

/* The id is not first, and the size is no power of two. */
typedef struct {
    unsigned serial;
    int id;
    char note[68];
} badge;

cell_span random_items(size_t length, size_t distinct) {
    posn *const items = arena_new(length, sizeof *items);
    for (size_t i = 0; i < length; i++) {
        const size_t value = i < distinct ? i : random_below(distinct);
        items[i].x = (int64_t)value - 1;
    }
    return shuffled((cell_span){items, length});
}

static bool ints_equal(const void *a, const void *b) {
    return *(const int *)a == *(const int *)b;
}

static bool strings_equal(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b) == 0;
}

static bool badges_equal(const void *a, const void *b) {
    return ((const badge *)a)->id == ((const badge *)b)->id;
}

slice items_as_slice(item_type type, cell_span items) {
    static const slice shapes[ITEM_TYPES] = {
        [OF_INTS] = {.item_size = sizeof(int), .equal = ints_equal},
        [OF_STRINGS] = {.item_size = sizeof(char *), .equal = strings_equal},
        [OF_BADGES] = {.item_size = sizeof(badge), .equal = badges_equal},
    };
    enum { WORD_SIZE = 16 };
    static unsigned serial;
    if (type == OF_CELLS) {
        const cell_list cells = lend_cells(items);
        return cells_as_slice(&cells);
    }
    void *const array = arena_new(items.length, shapes[type].item_size);
    for (size_t i = 0; i < items.length; i++) {
        const int number = (int)items.items[i].x;
        if (type == OF_INTS) {
            ((int *)array)[i] = number;
        } else if (type == OF_STRINGS) {
            ((char **)array)[i] = arena_new(WORD_SIZE, 1);
            snprintf(((char **)array)[i], WORD_SIZE, "w%d", number);
        } else {
            ((badge *)array)[i] = (badge){.serial = ++serial, .id = number};
        }
    }
    return (slice){array, items.length, shapes[type].item_size,
                   shapes[type].equal};
}

static item_type type_of(slice list) {
    if (list.equal == cells_as_slice(&(cell_list){0}).equal) {
        return OF_CELLS;
    }
    return list.item_size == sizeof(int)      ? OF_INTS
           : list.item_size == sizeof(char *) ? OF_STRINGS
                                              : OF_BADGES;
}

input *slice_as_input(slice list, const void *value) {
    const item_type type = type_of(list);
    posn *const items = arena_new(list.length + 1, sizeof *items);
    const void **const distinct = arena_new(list.length + 1, sizeof *distinct);
    size_t known = 0;
    for (size_t i = 0; i < list.length + (value != NULL); i++) {
        const void *const item = i < list.length ? slice_at(list, i) : value;
        if (is_plain_bytes(type)) {
            items[i] = type == OF_CELLS ? *(const posn *)item
                                        : (posn){*(const int *)item, 0};
            continue;
        }
        size_t number = 0;
        while (number < known && !list.equal(distinct[number], item)) {
            number++;
        }
        distinct[number] = item;
        known += number == known;
        items[i].x = (int64_t)number + 1;
    }
    return NEW_INPUT(.cells = {items, list.length}, .cell = items[list.length],
                     .variant = type);
}

posn item_key(item_type type, posn item) {
    return type == OF_CELLS ? item : (posn){(int)item.x, 0};
}

bool is_plain_bytes(item_type type) {
    return type == OF_CELLS || type == OF_INTS;
}

void write_item(text *to, const char *before, item_type type, posn item) {
    if (type == OF_CELLS) {
        write_cell(to, before, item);
    } else if (type == OF_INTS) {
        write_signed(to, before, (int)item.x);
    } else {
        text_addf(to, type == OF_STRINGS ? "%s\"w%d\"" : "%s{id %d}", before,
                  (int)item.x);
    }
}

void write_items(text *to, const char *before, item_type type,
                 cell_span items) {
    static const char *const names[] = {"cells", "ints", "strings",
                                        "structs equal by id"};
    text_addf(to, "%s%s [", before, names[type]);
    for (size_t i = 0; i < items.length; i++) {
        write_item(to, i == 0 ? "" : " ", type, items.items[i]);
    }
    text_add(to, "]");
}

void write_counts(text *to, item_type type, counted_span counts) {
    text_add(to, "[");
    for (size_t i = 0; i < counts.length; i++) {
        write_item(to, i == 0 ? "" : ", ", type, counts.items[i].cell);
        write_number(to, ": ", counts.items[i].count);
    }
    text_add(to, "]");
}
