#include "models/shared/inputs.h"

static size_t place_count(const input *given) {
    return given->cells.length + given->pairs.length + 2;
}

/* Every posn of the input, by number. */
static posn place(const input *given, size_t index) {
    const size_t cells = given->cells.length;
    const size_t listed = cells + given->pairs.length;
    return index < cells     ? given->cells.items[index]
           : index < listed  ? given->pairs.items[index - cells].cell
           : index == listed ? given->cell
                             : given->other;
}

bool lies_within(const input *given, int64_t bound) {
    for (size_t i = 0; i < place_count(given); i++) {
        const posn at = place(given, i);
        if (at.x < -bound || at.x > bound || at.y < -bound || at.y > bound) {
            return false;
        }
    }
    return true;
}

/* With a margin, so that nothing that a test does from here leaves it. */
bool is_on_plane(const input *given) {
    return lies_within(given, COORDINATE_LIMIT - 1024);
}

bool is_a_world(const input *given) {
    return runs_in(sorted(given->cells)).length == given->cells.length &&
           is_on_plane(given);
}

/* Tries the input with the coordinate `from` made `to` wherever it occurs on
 * one axis, so that cells that were equal or in line stay so. With `is_shift`,
 * all the others move as far. */
static bool try_moving(input *failing, bool is_y, int64_t from, int64_t to,
                       bool is_shift) {
    const size_t mark = arena_mark();
    input moved = *failing;
    const size_t cell_count = moved.cells.length;
    const size_t listed = cell_count + moved.pairs.length;
    posn *const cells =
        arena_copy(moved.cells.items, cell_count, sizeof *cells);
    counted_cell *const pairs =
        arena_copy(moved.pairs.items, moved.pairs.length, sizeof *pairs);
    moved.cells.items = cells;
    moved.pairs.items = pairs;
    for (size_t i = 0; i < place_count(&moved); i++) {
        posn *const at = i < cell_count ? &cells[i]
                         : i < listed   ? &pairs[i - cell_count].cell
                         : i == listed  ? &moved.cell
                                        : &moved.other;
        int64_t *const value = is_y ? &at->y : &at->x;
        /* An unused field is (0,0), and must not fly off the other way. */
        const bool is_used = i < listed || at->x != 0 || at->y != 0;
        if (is_shift ? is_used : *value == from) {
            *value += to - from;
        }
    }
    const bool stays =
        from != to && shrink_replace(failing, &moved, sizeof moved);
    if (!stays) {
        arena_release(mark);
    }
    return stays;
}

static void shrink_coordinates(input *failing, bool is_y) {
    for (size_t i = 0; i < place_count(failing); i++) {
        const int64_t value = is_y ? place(failing, i).y : place(failing, i).x;
        const int64_t sign = value < 0 ? -1 : 1;
        const int64_t nearer[] = {0, sign, 2 * sign, value / 65536, value / 2};
        for (size_t k = 0; k < COUNT_OF(nearer); k++) {
            if (nearer[k] * sign < value * sign &&
                try_moving(failing, is_y, value, nearer[k], false)) {
                break;
            }
        }
    }
}

static void shrink_size(size_t *size, size_t least) {
    for (size_t i = 0; i < 3 && *size > least; i++) {
        const size_t smaller[] = {least, *size / 2, *size - 1};
        shrink_replace(size, &smaller[i], sizeof *size);
    }
}

static void drop_items(input *failing) {
    SHRINK_ARRAY(failing->cells.items, failing->cells.length);
    SHRINK_ARRAY(failing->pairs.items, failing->pairs.length);
}

void shrink_cells(input *failing) {
    if (shrink_is_first_round()) {
        drop_items(failing);
        const posn first = place(failing, 0);
        try_moving(failing, false, first.x, 0, true);
        try_moving(failing, true, first.y, 0, true);
    }
    drop_items(failing);
    shrink_size(&failing->count, 0);
    shrink_size(&failing->other_count, 0);
    /* A view with no cells in it would show a student nothing. */
    shrink_size(&failing->width, 1);
    shrink_size(&failing->height, 1);
    shrink_coordinates(failing, false);
    shrink_coordinates(failing, true);
}

static model_measures measure_with(const input *given, size_t items_per_cell) {
    const size_t cells = given->cells.length;
    const size_t repeats = given->count < 10000 ? given->count : 0;
    return (model_measures){
        .size = cells,
        .items = cells + given->pairs.length,
        .cost = cost_of_items(cells * items_per_cell + given->pairs.length) +
                50 * repeats + 4 * given->width * given->height,
        .variant = given->variant};
}

model_measures measure_cells(const input *given) {
    return measure_with(given, 1);
}

model_measures measure_neighbors(const input *given) {
    return measure_with(given, 8);
}

static bool minds_order(const step_model *step, const input *like) {
    input forward = *like;
    input backward = *like;
    forward.cells = random_world(10);
    const size_t length = forward.cells.length;
    posn *const items = arena_new(length, sizeof *items);
    for (size_t i = 0; i < length; i++) {
        items[i] = forward.cells.items[length - 1 - i];
    }
    backward.cells = (cell_span){items, length};
    return like->width == 0 && tells_apart(step, &forward, &backward);
}

const diagnosis *blame_place(const step_model *step, const input *smallest) {
    static const diagnosis large_coordinates = {
        "large-coordinates", "It goes wrong only with large coordinates, "
                             "which need all 64 bits of an int64_t."};
    static const diagnosis wrong_place = {
        "place", "It depends on where the cells lie: moved to "
                 "(5,6), they get the right answer."};
    static const diagnosis by_order = {
        "minds-order",
        "The same cells in another order get another answer. Check that each "
        "index goes with its own list, and that nothing is read from a list "
        "that has already been changed."};
    if (!lies_within(smallest, (INT64_C(1) << 30) - 1)) {
        return &large_coordinates;
    }
    if (step->draw == NULL || smallest->cells.length == 0 ||
        smallest->pairs.length > 0) {
        return NULL;
    }
    /* Near the origin, but clear of the edge of a board that starts there. */
    const posn first = smallest->cells.items[0];
    const posn offset = {5 - first.x, 6 - first.y};
    input moved = *smallest;
    moved.cells = shifted(moved.cells, offset);
    moved.cell = posn_shift(moved.cell, offset);
    return is_right_on(step, &moved)     ? &wrong_place
           : minds_order(step, smallest) ? &by_order
                                         : NULL;
}
