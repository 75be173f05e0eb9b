/* The rest of the contract in tiles.h, and the work that the engine avoids. */
#include "kit/engine/compare.h"
#include "life/patterns/pattern.h"

#include <inttypes.h>

static tile_world *pictured(const char *picture, posn origin) {
    cell_list cells = {0};
    add_picture(&cells, picture, origin);
    tile_world *world = tiles_of(&cells, (tiles_options){0});
    cell_list_free(&cells);
    return world;
}

/* `expected` has each run of cells as x,y+length. */
static void assert_runs(const tile_world *world, const viewport *view,
                        const char *expected) {
    cell_list cells = cells_of(world, view);
    text runs = {0};
    for (size_t i = 0, length; i < cells.length; i += length) {
        length = world_run_length(&cells, i);
        text_addf(&runs, "%" PRId64 ",%" PRId64 "+%zu ", cells.items[i].x,
                  cells.items[i].y, length);
    }
    ck_assert_str_eq(text_string(&runs), expected);
    text_free(&runs);
    cell_list_free(&cells);
}

static void add_run(tile_world *world, int64_t x, int64_t y, uint64_t length) {
    ck_assert_int_eq(tiles_add_run(world, (posn){x, y}, length), TILES_OK);
}

KIT_TEST(an_empty_world_stays_empty) {
    tile_world *world = pictured("", (posn){0, 0});
    add_run(world, 3, 4, 0);
    advance(world, UINT64_MAX);
    ck_assert_uint_eq(tiles_population(world), 0);
    ck_assert_uint_eq(tiles_bounds(world).width, 0);
    assert_runs(world, NULL, "");
    tiles_free(world);
    tiles_free(NULL);
}

KIT_TEST(cells_come_back_in_reading_order) {
    tile_world *world = pictured("", (posn){0, 0});
    add_run(world, 0, 1, 100);
    add_run(world, -200, 1, 210);
    add_run(world, 101, 1, 1);
    add_run(world, 102, 2, 1);
    add_run(world, 500, 0, 2);
    add_run(world, 900, -57, 1);
    assert_runs(world, NULL, "900,-57+1 500,0+2 -200,1+300 101,1+1 102,2+1 ");
    assert_runs(world, &(viewport){{-1, 1}, 2, 1}, "-56,1+112 ");
    assert_runs(world, &(viewport){{112, 0}, SIZE_MAX, SIZE_MAX}, "500,0+2 ");
    ck_assert_uint_eq(tiles_population(world), 305);
    tiles_free(world);
}

KIT_TEST(a_view_shows_all_the_cells_inside_it) {
    cell_list cells = random_cells((viewport){{-70, -70}, 140, 140}, 1);
    tile_world *world = tiles_of(&cells, (tiles_options){0});
    for (int64_t edge = -TILE_SIDE - 2; edge < 3; edge++) {
        const viewport view = {{edge, -edge - 30}, 57, 31};
        cell_list shown = cells_of(world, &view);
        size_t missing = 0;
        for (size_t i = 0; i < cells.length; i++) {
            missing += view_has_cell(view, cells.items[i]);
        }
        for (size_t i = 0; i < shown.length; i++) {
            missing -= view_has_cell(view, shown.items[i]);
        }
        ck_assert_uint_eq(missing, 0);
        cell_list_free(&shown);
    }
    tiles_free(world);
    cell_list_free(&cells);
}

KIT_TEST(still_lifes_and_blinkers_cost_nothing) {
    tile_world *world = pictured("OO....OOO/OO", (posn){-7, -1});
    advance(world, UINT64_C(1000000000000000001));
    assert_runs(world, NULL, "0,-2+1 -7,-1+2 0,-1+1 -7,0+2 0,0+1 ");
    ck_assert_uint_lt(tiles_report(world).tile_steps, 50);
    tiles_free(world);
}

KIT_TEST(settled_tiles_sleep_while_others_work) {
    tile_world *world = pictured(GLIDER, (posn){0, 0});
    for (int64_t i = 1; i <= 100; i++) {
        add_run(world, -100 * i, 0, 3);
    }
    advance(world, 4000);
    ck_assert_uint_eq(tiles_population(world), 305);
    ck_assert_uint_lt(tiles_report(world).tile_steps, 3 * 4000);
    tiles_free(world);
}

KIT_TEST(empty_tiles_are_freed) {
    tile_world *glider = pictured(GLIDER, (posn){0, 0});
    advance(glider, 40000);
    ck_assert_int_eq(tiles_bounds(glider).origin.x, 10000);
    ck_assert_uint_le(tiles_report(glider).tiles, 4);
    tiles_free(glider);

    tile_world *doomed = pictured("OO", (posn){-1, 0});
    advance(doomed, 12);
    ck_assert_uint_eq(tiles_report(doomed).tiles, 0);
    add_run(doomed, 0, 0, 1);
    assert_runs(doomed, NULL, "0,0+1 ");
    tiles_free(doomed);
}

KIT_TEST(a_long_run_returns_in_pieces_and_small_worlds_use_one_thread) {
    tile_world *world = pictured(GLIDER, (posn){0, 0});
    uint64_t remaining = UINT64_MAX;
    ck_assert_int_eq(tiles_advance(world, &remaining), TILES_OK);
    const uint64_t done = UINT64_MAX - remaining;
    ck_assert_uint_gt(done, 0);
    ck_assert_int_eq(tiles_bounds(world).origin.x, (int64_t)done / 4);
    ck_assert_uint_eq(tiles_report(world).threads, 1);
    tiles_free(world);
}

KIT_TEST(cells_beyond_the_limit_are_refused) {
    const int64_t edge = COORDINATE_LIMIT - 1;
    const posn outside[] = {{edge + 1, 0},
                            {-edge - 1, 0},
                            {0, edge + 1},
                            {0, -edge - 1},
                            {INT64_MIN, INT64_MAX}};
    tile_world *world = pictured("", (posn){0, 0});
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        ck_assert_int_eq(tiles_add_run(world, outside[i], 1),
                         TILES_OUT_OF_RANGE);
    }
    ck_assert_int_eq(tiles_add_run(world, (posn){edge, 0}, 2),
                     TILES_OUT_OF_RANGE);
    ck_assert_int_eq(tiles_add_run(world, (posn){0, 0}, UINT64_MAX),
                     TILES_OUT_OF_RANGE);
    ck_assert_uint_eq(tiles_population(world), 0);

    add_run(world, edge, -edge, 1);
    add_run(world, -edge, edge, 1);
    ck_assert_uint_eq(tiles_bounds(world).width, INT64_MAX);
    ck_assert_uint_eq(tiles_bounds(world).height, INT64_MAX);
    tiles_free(world);
}

static bool within_limit(const cell_list *cells) {
    for (size_t i = 0; i < cells->length; i++) {
        if (imaxabs(cells->items[i].x) >= COORDINATE_LIMIT ||
            imaxabs(cells->items[i].y) >= COORDINATE_LIMIT) {
            return false;
        }
    }
    return true;
}

KIT_LOOP_TEST(a_glider_stops_in_the_last_generation_inside_the_limit, 4) {
    const int64_t far = COORDINATE_LIMIT - 400;
    const posn starts[] = {{far, 0}, {0, far}, {-far, 0}, {0, -far}};
    cell_list cells = {0};
    add_picture(&cells, _i < 2 ? GLIDER : "OOO/O../.O.", starts[_i]);
    tile_world *world = tiles_of(&cells, (tiles_options){0});

    uint64_t remaining = 5000;
    ck_assert_int_eq(try_advance(world, &remaining), TILES_OUT_OF_RANGE);
    ck_assert_int_eq(try_advance(world, &remaining), TILES_OUT_OF_RANGE);

    advance_list(&cells, hashed_generation, 5000 - remaining);
    assert_holds(world, &cells);
    ck_assert(within_limit(&cells));
    advance_list(&cells, hashed_generation, 1);
    ck_assert(!within_limit(&cells));
    tiles_free(world);
    cell_list_free(&cells);
}

KIT_TEST(the_memory_limit_stops_loading_and_growth) {
    const tiles_options tight = {.memory_limit = 8 * 1024};
    cell_list cells = {0};
    tile_world *world = tiles_of(&cells, tight);
    ck_assert_int_eq(tiles_add_run(world, (posn){0, 0}, UINT64_C(1) << 50),
                     TILES_NO_MEMORY);
    tiles_free(world);

    add_picture(&cells, R_PENTOMINO, (posn){20, 20});
    world = tiles_of(&cells, tight);
    uint64_t remaining = 1103;
    ck_assert_int_eq(try_advance(world, &remaining), TILES_NO_MEMORY);
    ck_assert_uint_lt(remaining, 1000);
    advance_list(&cells, hashed_generation, 1103 - remaining);
    assert_holds(world, &cells);
    tiles_free(world);
    cell_list_free(&cells);
}
