// The tests of step 11, as an ordinary Check program. `make test` runs them.
// To run them by hand, type this at the top of the kit, and then ./a.out:
//   cc -Iinclude tests/11_history_test.c exercises/11*.c harness/lists/*.c $(pkg-config --cflags --libs check)
#include "helpers.h"

/* The worlds of a history, newest first. Each test builds and frees its own
 * snapshots, so that it tries one of the functions alone. */
typedef struct {
    const cell_list *worlds;
    size_t length;
} history;

#define HISTORY(...)                                                           \
    ((history){(cell_list[]){__VA_ARGS__},                                     \
               COUNT_OF(((cell_list[]){__VA_ARGS__}))})
#define NO_HISTORY ((history){0})

/* Each makes one call, and asserts what it returns and leaves. */
static void check_remember(history before, cell_list world);
static void check_ago(history past, cell_list world, size_t expected);
static void check_forget(history before, size_t keep);

/* Examples */

START_TEST(a_new_snapshot_goes_in_front) {
    check_remember(NO_HISTORY, BLOCK);
    check_remember(HISTORY(BLINKER, BLOCK), GLIDER);
}
END_TEST

START_TEST(generations_are_counted_from_one_and_zero_means_never) {
    check_ago(HISTORY(GLIDER, BLINKER, BLOCK), GLIDER, 1);
    check_ago(HISTORY(GLIDER, BLINKER, BLOCK), CELLS({0, 2}, {0, 0}, {0, 1}),
              2);
    check_ago(HISTORY(GLIDER, BLINKER, BLOCK), NO_CELLS, 0);
}
END_TEST

START_TEST(only_the_newest_snapshots_are_kept) {
    check_forget(HISTORY(GLIDER, BLINKER, BLOCK), 1);
    check_forget(HISTORY(GLIDER, BLINKER, BLOCK), 0);
}
END_TEST

/* Edges */

START_TEST(an_empty_world_or_a_repeated_one_gets_a_snapshot) {
    check_remember(HISTORY(BLOCK), NO_CELLS);
    check_remember(HISTORY(BLOCK), BLOCK);
}
END_TEST

START_TEST(the_newest_of_several_matches_counts) {
    check_ago(HISTORY(BLOCK, BLINKER, GLIDER, BLINKER), BLINKER, 2);
    check_ago(HISTORY(BLOCK, BLINKER, NO_CELLS), NO_CELLS, 3);
    check_ago(NO_HISTORY, NO_CELLS, 0);
}
END_TEST

START_TEST(a_cell_more_or_less_or_elsewhere_makes_another_world) {
    check_ago(HISTORY(BLINKER), CELLS({0, 0}, {0, 1}), 0);
    check_ago(HISTORY(CELLS({0, 0}, {0, 1})), BLINKER, 0);
    check_ago(HISTORY(CELLS({0, 0}, {1, 1})), CELLS({0, 1}, {1, 0}), 0);
    check_ago(HISTORY(CELLS({BEYOND_32_BITS, 0})), CELLS({0, 0}), 0);
}
END_TEST

START_TEST(any_number_may_be_kept_even_more_than_there_are) {
    for (size_t keep = 0; keep <= 5; keep++) {
        check_forget(HISTORY(BLOCK, NO_CELLS, GLIDER, NO_CELLS), keep);
        check_forget(NO_HISTORY, keep);
    }
}
END_TEST

/* How a call is checked */

static snapshot *build(history of) {
    snapshot *newest = NULL;
    for (size_t i = of.length; i > 0; i--) {
        const cell_list copy = exact_copy(of.worlds[i - 1]);
        const snapshot made = {copy.items, copy.length, newest};
        newest = copy_bytes(&made, sizeof made);
    }
    return newest;
}

/* Asserts that the snapshot has those cells, frees it, and returns the next. */
static snapshot *take(snapshot *first, cell_list expected) {
    ck_assert_msg(first != NULL, "[%s] is missing", show(expected).chars);
    const cell_list cells = {first->cells, first->length, first->length};
    ck_assert_uint_eq(cells.length, expected.length);
    for (size_t i = 0; i < expected.length; i++) {
        ck_assert(cell_list_contains(&cells, expected.items[i]));
    }
    snapshot *const older = first->older;
    free(first->cells);
    free(first);
    return older;
}

static void take_all(snapshot *newest, history expected) {
    for (size_t i = 0; i < expected.length; i++) {
        newest = take(newest, expected.worlds[i]);
    }
    ck_assert_msg(newest == NULL, "the history should end after %zu snapshots",
                  expected.length);
}

static void check_remember(history before, cell_list world) {
    snapshot *newest = build(before);
    cell_list given = exact_copy(world);
    ck_assert(remember(&newest, &given));
    ck_assert_msg(is_identical(given, world), "the world was changed");
    ck_assert_msg(newest == NULL || world.length == 0 ||
                      newest->cells != given.items,
                  "the snapshot shares the world's array");
    cell_list_free(&given);
    take_all(take(newest, world), before);
}

static void check_ago(history past, cell_list world, size_t expected) {
    snapshot *const newest = build(past);
    cell_list given = exact_copy(world);
    ck_assert_uint_eq(generations_ago(newest, &given), expected);
    ck_assert_msg(is_identical(given, world), "the world was changed");
    cell_list_free(&given);
    take_all(newest, past);
}

static void check_forget(history before, size_t keep) {
    snapshot *newest = build(before);
    forget(&newest, keep);
    before.length = keep < before.length ? keep : before.length;
    take_all(newest, before);
}

int main(void) {
    TCase *const examples = tcase_create("examples");
    tcase_add_test(examples, a_new_snapshot_goes_in_front);
    tcase_add_test(examples,
                   generations_are_counted_from_one_and_zero_means_never);
    tcase_add_test(examples, only_the_newest_snapshots_are_kept);

    TCase *const edges = tcase_create("edges");
    tcase_add_test(edges, an_empty_world_or_a_repeated_one_gets_a_snapshot);
    tcase_add_test(edges, the_newest_of_several_matches_counts);
    tcase_add_test(edges, a_cell_more_or_less_or_elsewhere_makes_another_world);
    tcase_add_test(edges, any_number_may_be_kept_even_more_than_there_are);

    return run_suite("history", examples, edges);
}
