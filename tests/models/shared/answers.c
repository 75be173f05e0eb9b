#include "models/shared/inputs.h"

static const diagnosis shares_input = {
    "shares-input", "`out` shares its items with an input. Copying a "
                    "list's struct copies the pointer, not the items."};
static const diagnosis length_mismatch = {
    "length-mismatch", "out->length does not match what out->items holds. "
                       "The push functions keep the two in step for you."};

void write_cell(text *to, const char *before, posn cell) {
    text_add(to, before);
    write_signed(to, "(", cell.x);
    write_signed(to, ",", cell.y);
    text_add(to, ")");
}

void write_cells(text *to, const char *before, cell_span cells) {
    text_add(to, before);
    text_add(to, "[");
    for (size_t i = 0; i < cells.length; i++) {
        write_signed(to, i == 0 ? "(" : ") (", cells.items[i].x);
        write_signed(to, ",", cells.items[i].y);
    }
    text_add(to, cells.length == 0 ? "]" : ")]");
}

cell_list lend_cells(cell_span cells) {
    const size_t capacity = cells.length == 0 ? 0 : cells.length + spare_room();
    posn *const items = arena_new(capacity, sizeof *items);
    if (items != NULL) {
        memcpy(items, cells.items, cells.length * sizeof *items);
    }
    return (cell_list){items, cells.length, capacity};
}

cell_list give_cells(cell_span cells) {
    return (cell_list){give_copy(cells.items, cells.length * sizeof(posn)),
                       cells.length, cells.length};
}

void check_cells_unchanged(answer *got, const cell_list *lent,
                           cell_span original) {
    if (lent->length != original.length ||
        (lent->items == NULL) != (original.length == 0)) {
        got->complaint = &model_changed_input;
    } else {
        check_unchanged(got, lent->items, original.items,
                        original.length * sizeof(posn));
    }
}

bool check_not_shared(answer *got, const void *items, slice lent) {
    if (index_pointed_at(lent, items) < lent.length) {
        got->complaint = &shares_input;
        return false;
    }
    return true;
}

size_t index_pointed_at(slice list, const void *pointer) {
    const uintptr_t offset = (uintptr_t)pointer - (uintptr_t)list.items;
    return offset % list.item_size == 0 && offset / list.item_size < list.length
               ? offset / list.item_size
               : list.length;
}

void answer_bool(answer *to, bool value) {
    text_add(to->words, value ? "true" : "false");
}

void answer_cells(answer *to, cell_span cells) {
    const cell_span in_order = sorted(cells);
    to->drawn = arena_copy(&in_order, 1, sizeof in_order);
    write_cells(to->words, "", in_order);
}

void guess_unchanged(const input *given, answer *guessed) {
    answer_cells(guessed, given->cells);
}

bool answer_filled(answer *got, bool returned, const void *items,
                   size_t length) {
    enum { ABSURD_LENGTH = 1000000 };
    if (!returned) {
        got->gave_up = true;
        text_add(got->words, "false");
        return false;
    }
    if (length > ABSURD_LENGTH || (items == NULL && length > 0)) {
        text_addf(got->words, "a list of length %zu", length);
        got->complaint = &length_mismatch;
        return false;
    }
    return true;
}

void finish_cells(answer *got, bool returned, cell_list *out,
                  const cell_list *world, cell_span original) {
    if (answer_filled(got, returned, out->items, out->length)) {
        answer_cells(got, span_of(out));
    }
    check_cells_unchanged(got, world, original);
    if (check_not_shared(got, out->items, cells_as_slice(world))) {
        AUDIT_LIST(out);
        cell_list_free(out);
    }
}
