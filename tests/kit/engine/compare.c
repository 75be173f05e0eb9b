#include "kit/engine/compare.h"

#include <inttypes.h>

/* Check records every assertion that passes, which is slow inside a loop. */
static void push(cell_list *cells, posn cell) {
    if (!cell_list_push(cells, cell)) {
        ck_abort_msg("out of memory");
    }
}

void add_picture(cell_list *cells, const char *picture, posn origin) {
    for (posn at = origin; *picture != '\0'; picture++) {
        if (*picture == 'O') {
            push(cells, at);
        }
        at = *picture == '/' ? (posn){origin.x, at.y + 1}
                             : (posn){at.x + 1, at.y};
    }
}

cell_list random_cells(viewport area, uint64_t seed) {
    cell_list cells = {0};
    ck_assert(world_random(area, 0.375, seed, &cells));
    return cells;
}

tile_world *tiles_of(const cell_list *cells, tiles_options options) {
    tile_world *world = tiles_create(options);
    ck_assert_ptr_nonnull(world);
    for (size_t i = 0; i < cells->length; i++) {
        if (tiles_add_run(world, cells->items[i], 1) != TILES_OK) {
            ck_abort_msg("cell %zu was refused", i);
        }
    }
    return world;
}

cell_list cells_of(const tile_world *world, const viewport *view) {
    cell_list cells = {0};
    ck_assert_int_eq(tiles_cells(world, view, &cells), TILES_OK);
    return cells;
}

tiles_status try_advance(tile_world *world, uint64_t *remaining) {
    tiles_status status = TILES_OK;
    while (status == TILES_OK && *remaining > 0) {
        status = tiles_advance(world, remaining);
    }
    return status;
}

void advance(tile_world *world, uint64_t generations) {
    ck_assert_int_eq(try_advance(world, &generations), TILES_OK);
}

void advance_list(cell_list *cells, step_fn step, uint64_t generations) {
    for (; generations > 0; generations--) {
        cell_list next = {0};
        if (!step(cells, &next)) {
            ck_abort_msg("out of memory");
        }
        cell_list_free(cells);
        *cells = next;
    }
}

void assert_same_cells(cell_list *actual, cell_list *expected) {
    ck_assert_uint_eq(actual->length, expected->length);
    cell_list_sort(actual);
    cell_list_sort(expected);
    for (size_t i = 0; i < actual->length; i++) {
        const posn cell = expected->items[i];
        if (!posn_equal(actual->items[i], cell)) {
            ck_abort_msg("they differ at (%" PRId64 ",%" PRId64 ")", cell.x,
                         cell.y);
        }
    }
}

void assert_holds(const tile_world *world, cell_list *expected) {
    cell_list actual = cells_of(world, NULL);
    assert_same_cells(&actual, expected);
    ck_assert_uint_eq(tiles_population(world), expected->length);
    cell_list_free(&actual);
}
