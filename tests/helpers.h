/* What the suites beside this file share: sample inputs, copies that show
 * whether an input was changed, and the lines that run the tests. */
#ifndef TESTS_HELPERS_H
#define TESTS_HELPERS_H

#include "life.h"

#include <check.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Running a suite */

/* Runs both test cases, frees them, and returns what main should. */
static inline int run_suite(const char *name, TCase *examples, TCase *edges) {
    tcase_set_timeout(edges, 30); /* seconds: Valgrind is slow */
    Suite *const suite = suite_create(name);
    suite_add_tcase(suite, examples);
    suite_add_tcase(suite, edges);

    SRunner *const runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Worlds */

/* CELLS({0, 0}, {0, 1}) is a list in a local array, so it is never freed. */
#define CELLS(...)                                                             \
    ((cell_list){.items = (posn[]){__VA_ARGS__},                               \
                 .length = COUNT_OF(((posn[]){__VA_ARGS__}))})
/* A list of all the cells of an array. It is not freed either. */
#define CELLS_IN(array)                                                        \
    ((cell_list){.items = (array), .length = COUNT_OF(array)})

#define NO_CELLS ((cell_list){0})
#define BLOCK CELLS({0, 0}, {0, 1}, {1, 0}, {1, 1})
#define BLINKER CELLS({0, 0}, {0, 1}, {0, 2})
#define GLIDER CELLS({1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2})

#define BEYOND_32_BITS (INT64_C(1) << 32) /* an int makes 0 of it */
#define BEYOND_53_BITS (INT64_C(1) << 53) /* a double cannot add 1 to it */
#define FARTHEST (COORDINATE_LIMIT - 1024)

/* Across 0, across each of those limits, and in each corner of the plane. */
static const posn far_places[] = {
    {-1, -1},
    {-1000, 700},
    {BEYOND_32_BITS / 2 - 1, -BEYOND_32_BITS / 2 - 1},
    {BEYOND_32_BITS - 1, 0},
    {0, -BEYOND_32_BITS - 1},
    {BEYOND_53_BITS, 0},
    {0, -BEYOND_53_BITS - 2},
    {FARTHEST - 32, FARTHEST - 32},
    {32 - FARTHEST, FARTHEST - 32},
    {FARTHEST - 32, 32 - FARTHEST},
    {32 - FARTHEST, 32 - FARTHEST},
};

/* Moves the cells where they lie, and returns the same list. */
static inline cell_list shifted(cell_list cells, posn offset) {
    cell_list_shift(&cells, offset);
    return cells;
}

/* What becomes of a cell with 0, 1, ... 8 live neighbours. O is live. */
static inline bool will_live(bool is_live, size_t count) {
    const char *const fates = is_live ? "..OO....." : "...O.....";
    return fates[count] == 'O';
}

/* One of the 512 worlds within 3 by 3 cells, with a cell for each bit that is
 * 1. The cells are kept in `room`. */
static inline cell_list three_by_three(unsigned bits, posn room[9]) {
    cell_list world = {.items = room};
    for (int bit = 0; bit < 9; bit++) {
        if ((bits >> bit & 1) != 0) {
            room[world.length++] = (posn){bit % 3, bit / 3};
        }
    }
    return world;
}

/* How many cells of `world` touch `place`, at a side or at a corner. */
static inline size_t touching(cell_list world, posn place) {
    size_t found = 0;
    for (size_t i = 0; i < world.length; i++) {
        const posn cell = world.items[i];
        found += cell.x - 1 <= place.x && place.x <= cell.x + 1 &&
                 cell.y - 1 <= place.y && place.y <= cell.y + 1 &&
                 !posn_equal(cell, place);
    }
    return found;
}

/* Slices of other types */

/* Two badges are equal if their ids are, whatever their other bytes hold. */
typedef struct {
    unsigned serial;
    int id;
    char note[68];
} badge;

static inline bool ints_equal(const void *a, const void *b) {
    return *(const int *)a == *(const int *)b;
}

static inline bool strings_equal(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b) == 0;
}

static inline bool badges_equal(const void *a, const void *b) {
    return ((const badge *)a)->id == ((const badge *)b)->id;
}

/* A slice of the whole of an array. */
#define SLICE(array, equal)                                                    \
    ((slice){(array), COUNT_OF(array), sizeof *(array), (equal)})
#define CELL_SLICE(array)                                                      \
    cells_as_slice(&(cell_list){(array), COUNT_OF(array), COUNT_OF(array)})

/* Copying, comparing and showing */

/* The caller frees the copy. */
static inline void *copy_bytes(const void *bytes, size_t size) {
    if (size == 0) {
        return NULL;
    }
    void *const copy = malloc(size);
    if (copy == NULL) {
        ck_abort_msg("no memory for a copy");
    }
    return memcpy(copy, bytes, size);
}

/* It has no room to spare, so that memory checkers see a read past its end. */
static inline cell_list exact_copy(cell_list cells) {
    return (cell_list){copy_bytes(cells.items, cells.length * sizeof(posn)),
                       cells.length, cells.length};
}

/* The same cells in the same order. An empty `got` must have no array. */
static inline bool is_identical(cell_list got, cell_list expected) {
    if (expected.length == 0) {
        return got.length == 0 && got.items == NULL;
    }
    return got.length == expected.length && got.items != NULL &&
           memcmp(got.items, expected.items, got.length * sizeof(posn)) == 0;
}

typedef struct {
    char chars[600];
} phrase;

/* The first dozen cells, for the message of an assertion that fails. */
static inline phrase show(cell_list cells) {
    phrase shown = {""};
    for (size_t i = 0; i < cells.length && i < 12; i++) {
        const size_t used = strlen(shown.chars);
        snprintf(shown.chars + used, sizeof shown.chars - used,
                 "%s(%" PRId64 ",%" PRId64 ")%s", i > 0 ? " " : "",
                 cells.items[i].x, cells.items[i].y,
                 i == 11 && cells.length > 12 ? " ..." : "");
    }
    return shown;
}

#endif
