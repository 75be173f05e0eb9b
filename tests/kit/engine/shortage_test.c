/* Each allocation fails in turn, and so does starting a thread. The linker's
 * --wrap sends those calls here; the sanitizer reports any leak. */
#include "kit/engine/compare.h"

#include <errno.h>
#include <pthread.h>

static size_t calls_until_failure; /* 0 for never */
static bool threads_refused;

static bool fails_now(void) {
    return calls_until_failure > 0 && --calls_until_failure == 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier)
#define WRAP(type, name, parameters, body)                                     \
    type __real_##name parameters;                                             \
    type __wrap_##name parameters;                                             \
    type __wrap_##name parameters {                                            \
        return body;                                                           \
    }

WRAP(void *, malloc, (size_t size), fails_now() ? NULL : __real_malloc(size))
WRAP(void *, calloc, (size_t count, size_t size),
     fails_now() ? NULL : __real_calloc(count, size))
WRAP(void *, realloc, (void *block, size_t size),
     fails_now() ? NULL : __real_realloc(block, size))
WRAP(void *, aligned_alloc, (size_t alignment, size_t size),
     fails_now() ? NULL : __real_aligned_alloc(alignment, size))
WRAP(int, pthread_create,
     (pthread_t * id, const pthread_attr_t *how, void *(*run)(void *),
      void *context),
     threads_refused ? EAGAIN : __real_pthread_create(id, how, run, context))
// NOLINTEND(bugprone-reserved-identifier)

/* Gliders that fly into new tiles, enough of them to make the map grow. */
static cell_list fleet(int64_t count) {
    cell_list cells = {0};
    for (int64_t i = 0; i < count; i++) {
        add_picture(&cells, GLIDER, (posn){2 * i * TILE_SIDE + 46, 46});
    }
    return cells;
}

/* Loads, advances and visits, trying each call again if it reports a shortage.
 * Returns how many did. It asserts nothing, since Check allocates as well. */
static int persevere(const cell_list *cells, uint64_t remaining,
                     tile_world **world) {
    int shortages = 0;
    while ((*world = tiles_create((tiles_options){0})) == NULL) {
        shortages++;
    }
    for (size_t i = 0; i < cells->length; i++) {
        while (tiles_add_run(*world, cells->items[i], 1) == TILES_NO_MEMORY) {
            shortages++;
        }
    }
    while (try_advance(*world, &remaining) == TILES_NO_MEMORY) {
        shortages++;
    }
    cell_list read = {0};
    while (tiles_cells(*world, NULL, &read) == TILES_NO_MEMORY) {
        shortages++;
    }
    cell_list_free(&read);
    return shortages;
}

KIT_TEST(every_failed_allocation_is_reported_and_spoils_nothing) {
    cell_list cells = fleet(12);
    cell_list expected = fleet(12);
    advance_list(&expected, hashed_generation, 63);

    size_t nth = 0;
    for (bool struck = true; struck;) {
        tile_world *world;
        calls_until_failure = ++nth;
        const int shortages = persevere(&cells, 63, &world);
        struck = calls_until_failure == 0;
        calls_until_failure = 0;

        ck_assert_int_eq(shortages, struck);
        assert_holds(world, &expected);
        tiles_free(world);
    }
    ck_assert_uint_gt(nth, 50);
    cell_list_free(&expected);
    cell_list_free(&cells);
}

KIT_LOOP_TEST(the_work_gets_done_when_no_thread_can_start, 2) {
    cell_list cells = fleet(2500);
    threads_refused = _i == 1;
    tile_world *world = tiles_of(&cells, (tiles_options){.threads = 2});

    advance(world, 4);

    cell_list_shift(&cells, (posn){1, 1});
    assert_holds(world, &cells);
    ck_assert_uint_eq(tiles_report(world).threads, threads_refused ? 1 : 2);
    tiles_free(world);
    cell_list_free(&cells);
}
