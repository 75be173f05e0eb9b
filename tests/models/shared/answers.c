#include "models/shared/answers.h"

#include "models/shared/worlds.h"
#include "runtime/allocations.h"
#include "runtime/arena.h"
#include "runtime/attempt.h"

#include <string.h>

static const diagnosis changed_input = {
    "changed-input",
    "It changed its input. What is const belongs to the caller, who needs it "
    "as it was."};
static const diagnosis shares_input = {
    "shares-input", "`out` shares its items with an input. Copying a "
                    "list's struct copies the pointer, not the items."};
static const diagnosis length_mismatch = {
    "length-mismatch", "out->length does not match what out->items holds. "
                       "The push functions keep the two in step for you."};

/* A suite writes so many that printf would be much of its time. */
void write_number(text *to, const char *before, uint64_t number) {
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    text_add(to, before);
    text_add_bytes(to, &digits[first], sizeof digits - first);
}

void write_signed(text *to, const char *before, int64_t number) {
    text_add(to, before);
    write_number(to, number < 0 ? "-" : "",
                 number < 0 ? -(uint64_t)number : (uint64_t)number);
}

void write_cell(text *to, posn cell) {
    write_signed(to, "(", cell.x);
    write_signed(to, ",", cell.y);
    text_add(to, ")");
}

void write_cells(text *to, cell_span cells) {
    text_add(to, "[");
    for (size_t i = 0; i < cells.length; i++) {
        text_add(to, i == 0 ? "" : " ");
        write_cell(to, cells.items[i]);
    }
    text_add(to, "]");
}

cell_list lend_cells(cell_span cells) {
    const size_t capacity =
        cells.length == 0 ? 0 : cells.length + attempt_spare_room();
    posn *const items = arena_new(capacity, sizeof *items);
    if (items != NULL) {
        memcpy(items, cells.items, cells.length * sizeof *items);
    }
    return (cell_list){items, cells.length, capacity};
}

cell_list give_cells(cell_span cells) {
    return (cell_list){
        allocations_hand_over(cells.items, cells.length * sizeof(posn)),
        cells.length, cells.length};
}

void check_unchanged(answer *got, const void *lent, const void *original,
                     size_t size) {
    if (size > 0 && memcmp(lent, original, size) != 0) {
        got->complaint = &changed_input;
    }
}

void check_cells_unchanged(answer *got, const cell_list *lent,
                           cell_span original) {
    if (lent->length != original.length ||
        (lent->items == NULL) != (original.length == 0)) {
        got->complaint = &changed_input;
    } else if (lent->items != NULL) {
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
    text_add(&to->words, value ? "true" : "false");
}

void answer_cells(answer *to, cell_span cells) {
    to->cells = sorted(cells);
    write_cells(&to->words, to->cells);
}

bool answer_filled(answer *got, bool returned, const void *items,
                   size_t length) {
    enum { ABSURD_LENGTH = 1000000 };
    if (!returned) {
        got->gave_up = true;
        text_add(&got->words, "false");
        return false;
    }
    if (length > ABSURD_LENGTH || (items == NULL && length > 0)) {
        text_addf(&got->words, "a list of length %zu", length);
        got->complaint = &length_mismatch;
        return false;
    }
    return true;
}
