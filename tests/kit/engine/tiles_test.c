/* The bits engine, held against the reference steps. */
#include "kit/kit.h"

#include "life.h"
#include "life/engine/tiles.h"
#include "life/patterns/pattern.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>

#define GLIDER ".O./..O/OOO"
#define R_PENTOMINO ".OO/OO./.O."

/* Each test has a process of its own. These two should hold the same cells. */
static tile_world world;
static cell_list cells;

/* The linker's --wrap sends allocations and new threads here. */
static size_t calls_until_failure; /* 0 for never */
static unsigned threads_asked;
static bool threads_refused;

static bool fails_now(void) {
    return calls_until_failure > 0 && --calls_until_failure == 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier)
__typeof__(realloc) __real_realloc, __wrap_realloc;
__typeof__(aligned_alloc) __real_aligned_alloc, __wrap_aligned_alloc;
__typeof__(pthread_create) __real_pthread_create, __wrap_pthread_create;

void *__wrap_realloc(void *block, size_t size) {
    return fails_now() ? NULL : __real_realloc(block, size);
}

void *__wrap_aligned_alloc(size_t alignment, size_t size) {
    return fails_now() ? NULL : __real_aligned_alloc(alignment, size);
}

int __wrap_pthread_create(pthread_t *id, const pthread_attr_t *how,
                          void *(*run)(void *), void *context) {
    threads_asked++;
    return threads_refused ? EAGAIN
                           : __real_pthread_create(id, how, run, context);
}
// NOLINTEND(bugprone-reserved-identifier)

/* Starts again with no cells. An odd `turn` gets the portable kernel. */
static void start(int turn) {
    tiles_free(&world);
    cell_list_free(&cells);
    world.kernel = turn % 2 == 1 ? tile_kernel_portable : NULL;
}

static void add_run(posn first, uint64_t length) {
    /* Check records every assertion that passes, which is slow in a loop. */
    if (!tiles_add_run(&world, first, length) ||
        !world_add_run(first, length, &cells)) {
        ck_abort_msg("out of memory");
    }
}

static void add_picture(const char *picture, posn origin) {
    for (posn at = origin; *picture != '\0'; picture++) {
        add_run(at, *picture == 'O');
        at = *picture == '/' ? (posn){origin.x, at.y + 1}
                             : (posn){at.x + 1, at.y};
    }
}

static void add_soup(viewport area, uint64_t seed) {
    cell_list made = {0};
    ck_assert(world_random(area, 0.375, seed, &made));
    for (size_t i = 0; i < made.length; i++) {
        add_run(made.items[i], 1);
    }
    cell_list_free(&made);
}

/* Returns how many generations it fell short by. */
static uint64_t advance_tiles(uint64_t remaining) {
    while (remaining > 0 && tiles_advance(&world, &remaining)) {
    }
    return remaining;
}

/* The tiles must give, in reading order, what the list becomes in so many
 * generations, and its measures too. */
static void assert_agreement_after(uint64_t generations) {
    world_drop_repeats(&cells);
    for (; generations > 0; generations--) {
        cell_list next = {0};
        ck_assert(hashed_generation(&cells, &next));
        cell_list_free(&cells);
        cells = next;
    }
    cell_list read = {0};
    ck_assert(tiles_cells(&world, NULL, &read));
    world_sort_rows(&cells);
    ck_assert_uint_eq(read.length, cells.length);
    ck_assert(read.length == 0 ||
              memcmp(read.items, cells.items, read.length * sizeof(posn)) == 0);
    ck_assert_uint_eq(tiles_population(&world), cells.length);
    const viewport bounds[] = {tiles_bounds(&world), world_bounds(&cells)};
    ck_assert(view_covers(bounds[0], bounds[1]) &&
              view_covers(bounds[1], bounds[0]));
    cell_list_free(&read);
}

static void advance_both(uint64_t generations) {
    ck_assert_uint_eq(advance_tiles(generations), 0);
    assert_agreement_after(generations);
}

/* Each straddles a corner where four tiles meet, or lies very far out. */
static const posn origins[] = {
    {-5, -5},
    {TILE_SIDE - 3, -TILE_SIDE - 7},
    {(INT64_C(1) << 31) - 5, -(INT64_C(1) << 32) - 5},
    {-(INT64_C(1) << 53) - 5, (INT64_C(1) << 53) - 5},
    {COORDINATE_LIMIT - 1000, 1000 - COORDINATE_LIMIT},
};

/* Long enough for tiles to settle, sleep and be woken by passing debris. */
KIT_LOOP_TEST(soups_agree_however_the_generations_are_divided,
              COUNT_OF(origins)) {
    uint64_t random = (uint64_t)_i;
    start(_i);
    add_soup((viewport){origins[_i], 110, 60}, random);
    for (int piece = 0; piece < 22; piece++) {
        advance_both(random_next(&random) % (piece % 3 ? 6 : 90));
    }
}

/* The copies lie three tiles and one cell apart, so between them they take
 * every place within reach of a corner. _i / 2 picks the direction. */
KIT_LOOP_TEST(gliders_cross_every_edge_and_corner, 8) {
    static const char *const gliders[] = {GLIDER, ".O./O../OOO", "OOO/..O/.O.",
                                          "OOO/O../.O."};
    const int64_t spacing = 3 * TILE_SIDE + 1;
    start(_i);
    for (int64_t i = 0; i < 400; i++) {
        add_picture(gliders[_i / 2],
                    (posn){(i % 20 - 10) * spacing, (i / 20 - 10) * spacing});
    }
    ck_assert_uint_eq(advance_tiles(4 * 20), 0);
    cell_list_shift(&cells, (posn){_i / 2 % 2 ? -20 : 20, _i / 4 ? -20 : 20});
    assert_agreement_after(0);
}

/* A line grows sideways by one cell in each generation, and nothing is faster.
 * It starts from 0 to 5 cells short of an edge, on either side of it. */
KIT_LOOP_TEST(growth_at_the_speed_of_light_crosses_edges, 4) {
    for (int64_t offset = -6; offset < 6; offset++) {
        start(_i);
        for (int64_t along = 10; along < 45; along++) {
            add_run(_i / 2 ? (posn){along, offset} : (posn){offset, along}, 1);
        }
        advance_both(12);
    }
}

KIT_TEST(runs_may_follow_a_death_overlap_span_tiles_and_wake_what_slept) {
    add_run((posn){-1, 20}, 2);
    advance_both(12);
    ck_assert_uint_eq(world.all.length, 0);
    ck_assert_uint_eq(advance_tiles(UINT64_MAX), 0);
    add_picture("OO/OO", (posn){TILE_SIDE - 2, 20});
    advance_both(100);
    add_run((posn){TILE_SIDE, 22}, 3);
    add_run((posn){0, -57}, 100);
    add_run((posn){-200, -57}, 210);
    assert_agreement_after(0);
    advance_both(8);
}

KIT_LOOP_TEST(threads_give_the_same_cells_even_if_none_can_start, 2) {
    world.most_threads = 3;
    threads_refused = _i == 1;
    for (int64_t i = 0; i < 1600; i++) {
        add_picture(R_PENTOMINO, (posn){i % 40 * 111, i / 40 * 113});
    }
    advance_both(9);
    ck_assert_uint_gt(threads_asked, 0);
}

KIT_TEST(a_view_shows_the_cells_inside_it_and_not_those_far_off) {
    add_soup((viewport){{-70, -70}, 140, 140}, 1);
    for (int64_t edge = -TILE_SIDE - 2; edge < 3; edge++) {
        const viewport view = {{edge, -edge - 30}, 57, 31};
        cell_list shown = {0};
        ck_assert(tiles_cells(&world, &view, &shown));
        size_t missing = 0;
        for (size_t i = 0; i < cells.length; i++) {
            missing += view_has_cell(view, cells.items[i]);
            missing -= i < shown.length && view_has_cell(view, shown.items[i]);
        }
        ck_assert_uint_eq(missing, 0);
        ck_assert_uint_lt(shown.length, cells.length);
        cell_list_free(&shown);
    }
}

KIT_TEST(still_lifes_and_blinkers_cost_nothing) {
    add_picture("OO....OOO/OO", (posn){-7, -1});
    uint64_t remaining = UINT64_C(1000000000000000001);
    ck_assert(tiles_advance(&world, &remaining) && remaining == 0);
    assert_agreement_after(1);
#ifdef __x86_64__
    /* What a pass does cost is least with AVX2, if the processor has it. */
    ck_assert((world.kernel == tile_kernel_avx2) ==
              (__builtin_cpu_supports("avx2") != 0));
#endif
}

KIT_TEST(a_glider_works_alone_on_one_thread_in_pieces_and_leaves_no_trail) {
    world.most_threads = 3;
    add_picture(GLIDER, (posn){0, 0});
    for (int64_t i = 1; i <= 100; i++) {
        add_run((posn){-2 * TILE_SIDE * i + 20, 20}, 3);
    }
    uint64_t remaining = UINT64_MAX;
    ck_assert(tiles_advance(&world, &remaining));
    ck_assert_uint_gt(UINT64_MAX - remaining, 4000);
    ck_assert_uint_eq(tiles_bounds(&world).height,
                      (UINT64_MAX - remaining) / 4 + 3 - 20);
    ck_assert_uint_le(world.previous.length, 4);
    ck_assert_uint_le(world.all.length, 104);
    ck_assert_uint_eq(threads_asked, 0);
}

KIT_TEST(the_memory_limit_stops_growth_and_loading) {
    world.most_bytes = 8 * 1024;
    add_picture(R_PENTOMINO, (posn){20, 20});
    const uint64_t done = 1103 - advance_tiles(1103);
    ck_assert(done > 100 && done < 1103);
    assert_agreement_after(done);
    ck_assert(!tiles_add_run(&world, (posn){0, 0}, UINT64_C(1) << 50));
}

/* Gliders fly into new tiles, enough of them to make the map grow. */
KIT_TEST(every_failed_allocation_is_reported_and_spoils_nothing) {
    size_t nth = 0;
    for (bool struck = true; struck;) {
        start(0);
        for (int64_t i = 0; i < 12; i++) {
            add_picture(GLIDER, (posn){2 * i * TILE_SIDE + 46, 46});
        }
        /* Check allocates too, so nothing is asserted meanwhile. */
        calls_until_failure = ++nth;
        const uint64_t left = advance_tiles(39);
        cell_list read = {0};
        const bool was_read = tiles_cells(&world, NULL, &read);
        struck = calls_until_failure == 0;
        calls_until_failure = 0;
        cell_list_free(&read);
        ck_assert(struck == (left > 0 || !was_read));
        assert_agreement_after(39 - left);
        advance_both(left);
    }
    ck_assert_uint_gt(nth, 40);
}
