/* The list, hash and bits engines give the same cells, and the known answers.
 * Tests that loop over `_i` run the portable kernel when it is odd. */
#include "base/random.h"
#include "kit/engine/compare.h"

#define KERNEL(index) ((tiles_options){.portable = (index) % 2 == 1})

/* Each straddles a corner where four tiles meet, or lies very far out. */
static const posn origins[] = {
    {-5, -5},
    {TILE_SIDE - 3, -TILE_SIDE - 7},
    {(INT64_C(1) << 31) - 5, -(INT64_C(1) << 32) - 5},
    {-(INT64_C(1) << 53) - 5, (INT64_C(1) << 53) - 5},
    {COORDINATE_LIMIT - 1000, 1000 - COORDINATE_LIMIT},
    {40 - COORDINATE_LIMIT, COORDINATE_LIMIT - 40},
};

KIT_LOOP_TEST(three_engines_agree_in_every_generation, 2 * COUNT_OF(origins)) {
    const viewport area = {origins[_i / 2], 11, 11};
    cell_list listed = random_cells(area, (uint64_t)_i);
    cell_list hashed = random_cells(area, (uint64_t)_i);
    tile_world *world = tiles_of(&listed, KERNEL(_i));
    ck_assert_uint_gt(listed.length, 20);

    for (int generation = 0; generation < 12; generation++) {
        advance_list(&listed, next_generation, 1);
        advance_list(&hashed, hashed_generation, 1);
        advance(world, 1);
        assert_same_cells(&hashed, &listed);
        assert_holds(world, &listed);
    }
    tiles_free(world);
    cell_list_free(&hashed);
    cell_list_free(&listed);
}

/* Long enough for tiles to settle, sleep and be woken by passing debris. */
/* A soup would not fit beside the last origin. */
KIT_LOOP_TEST(soups_agree_however_the_generations_are_divided,
              2 * (COUNT_OF(origins) - 1)) {
    uint64_t random = (uint64_t)_i;
    cell_list cells =
        random_cells((viewport){origins[_i / 2], 130, 70}, random);
    tile_world *world = tiles_of(&cells, KERNEL(_i));

    for (int piece = 0; piece < 40; piece++) {
        const uint64_t generations =
            random_next(&random) % (piece % 3 ? 6 : 90);
        advance(world, generations);
        advance_list(&cells, hashed_generation, generations);
        assert_holds(world, &cells);
    }
    tiles_free(world);
    cell_list_free(&cells);
}

/* The copies lie three tiles and one cell apart, so between them they take
 * every place within reach of a corner. _i / 2 picks the direction. */
KIT_LOOP_TEST(gliders_cross_every_edge_and_corner, 8) {
    static const char *const gliders[] = {GLIDER, ".O./O../OOO", "OOO/..O/.O.",
                                          "OOO/O../.O."};
    const int64_t spacing = 3 * TILE_SIDE + 1;
    cell_list cells = {0};
    for (int64_t y = -10; y < 10; y++) {
        for (int64_t x = -10; x < 10; x++) {
            add_picture(&cells, gliders[_i / 2],
                        (posn){x * spacing, y * spacing});
        }
    }
    tile_world *world = tiles_of(&cells, KERNEL(_i));

    advance(world, 4 * 20);

    cell_list_shift(&cells, (posn){_i / 2 % 2 ? -20 : 20, _i / 4 ? -20 : 20});
    assert_holds(world, &cells);
    tiles_free(world);
    cell_list_free(&cells);
}

/* A line grows sideways by one cell in each generation, and nothing is faster.
 * It starts from 0 to 5 cells short of an edge, on either side of it. */
KIT_LOOP_TEST(growth_at_the_speed_of_light_crosses_edges, 4) {
    for (int64_t offset = -6; offset < 6; offset++) {
        cell_list cells = {0};
        for (int64_t along = 10; along < 45; along++) {
            ck_assert(cell_list_push(&cells, _i / 2 ? (posn){along, offset}
                                                    : (posn){offset, along}));
        }
        tile_world *world = tiles_of(&cells, KERNEL(_i));
        advance(world, 12);
        advance_list(&cells, hashed_generation, 12);
        assert_holds(world, &cells);
        tiles_free(world);
        cell_list_free(&cells);
    }
}

KIT_TEST(cells_added_later_wake_what_was_asleep) {
    cell_list cells = {0};
    add_picture(&cells, "OO/OO", (posn){TILE_SIDE - 2, 20});
    tile_world *world = tiles_of(&cells, (tiles_options){0});
    advance(world, 100);

    ck_assert_int_eq(tiles_add_run(world, (posn){TILE_SIDE, 22}, 3), TILES_OK);
    add_picture(&cells, "OOO", (posn){TILE_SIDE, 22});
    advance(world, 8);

    advance_list(&cells, hashed_generation, 8);
    assert_holds(world, &cells);
    tiles_free(world);
    cell_list_free(&cells);
}

KIT_LOOP_TEST(threads_give_the_same_cells, 2) {
    cell_list cells = {0};
    for (int64_t y = 0; y < 40; y++) {
        for (int64_t x = 0; x < 40; x++) {
            add_picture(&cells, R_PENTOMINO, (posn){x * 111, y * 113});
        }
    }
    tiles_options options = KERNEL(_i);
    options.threads = 3;
    tile_world *shared = tiles_of(&cells, options);
    options.threads = 1;
    tile_world *alone = tiles_of(&cells, options);

    advance(shared, 101);
    advance(alone, 101);

    ck_assert_uint_eq(tiles_report(shared).threads, 3);
    ck_assert_uint_eq(tiles_report(alone).threads, 1);
    cell_list expected = cells_of(alone, NULL);
    assert_holds(shared, &expected);
    cell_list_free(&expected);
    tiles_free(alone);
    tiles_free(shared);
    cell_list_free(&cells);
}

KIT_LOOP_TEST(avx2_is_used_where_the_processor_has_it, 2) {
    bool available = false;
#ifdef __x86_64__
    available = __builtin_cpu_supports("avx2");
#endif
    tile_world *world = tiles_create(KERNEL(_i));
    ck_assert_int_eq(tiles_report(world).avx2, available && _i == 0);
    tiles_free(world);
}

/* Golly's QuickLife and HashLife agree on these. */
static const struct {
    const char *picture;
    struct {
        uint64_t generation, population;
    } counts[4];
    int64_t left, top, right, bottom; /* in the last of those generations */
} known[] = {
    {GLIDER, {{0, 5}, {1, 5}, {3, 5}, {4, 5}}, 1, 1, 3, 3},
    {R_PENTOMINO,
     {{100, 121}, {1000, 156}, {1102, 118}, {1103, 116}},
     -240,
     -258,
     260,
     266},
    {".O/...O/OO..OOO", /* acorn */
     {{0, 7}, {1000, 457}, {5205, 635}, {5206, 633}},
     -1123,
     -1247,
     1201,
     1249},
    {"......O/OO/.O...OOO", /* diehard */
     {{0, 7}, {100, 23}, {129, 2}, {130, 0}},
     0,
     0,
     -1,
     -1},
    {"........................O/......................O.O/" /* Gosper gun */
     "............OO......OO............OO/"
     "...........O...O....OO............OO/OO........O.....O...OO/"
     "OO........O...O.OO....O.O/..........O.....O.......O/"
     "...........O...O/............OO",
     {{30, 41}, {300, 86}, {1000, 213}, {3000, 536}},
     0,
     0,
     767,
     754},
    {"O...OOO/OOO..O/.O", /* rabbits */
     {{0, 9}, {1000, 385}, {17330, 1746}, {17331, 1744}},
     -4299,
     -4306,
     4294,
     4031},
    {".O/O.O/.O////////........O/......O.O/.....OO.O//....OOO", /* Lidka */
     {{0, 13}, {1000, 527}, {29055, 1625}, {30000, 1623}},
     -7477,
     -7487,
     7316,
     7326},
};

KIT_LOOP_TEST(tiles_give_the_known_answers, 2 * COUNT_OF(known)) {
    const size_t row = (size_t)_i / 2;
    cell_list cells = {0};
    add_picture(&cells, known[row].picture, (posn){0, 0});
    tile_world *world = tiles_of(&cells, KERNEL(_i));

    uint64_t generation = 0;
    for (size_t i = 0; i < COUNT_OF(known[row].counts); i++) {
        advance(world, known[row].counts[i].generation - generation);
        generation = known[row].counts[i].generation;
        ck_assert_uint_eq(tiles_population(world),
                          known[row].counts[i].population);
    }
    const viewport box = tiles_bounds(world);
    ck_assert_int_eq(box.origin.x, known[row].left);
    ck_assert_int_eq(box.origin.y, known[row].top);
    ck_assert_int_eq(box.origin.x + (int64_t)box.width - 1, known[row].right);
    ck_assert_int_eq(box.origin.y + (int64_t)box.height - 1, known[row].bottom);
    tiles_free(world);
    cell_list_free(&cells);
}

/* Rabbits and Lidka would take too long under the sanitizers. */
KIT_LOOP_TEST(the_hash_table_gives_the_known_answers_up_to_generation_6000,
              COUNT_OF(known)) {
    cell_list cells = {0};
    add_picture(&cells, known[_i].picture, (posn){0, 0});

    uint64_t generation = 0;
    for (size_t i = 0; i < COUNT_OF(known[_i].counts) &&
                       known[_i].counts[i].generation <= 6000;
         i++) {
        advance_list(&cells, hashed_generation,
                     known[_i].counts[i].generation - generation);
        generation = known[_i].counts[i].generation;
        ck_assert_uint_eq(cells.length, known[_i].counts[i].population);
    }
    cell_list_free(&cells);
}
