// The tests of step 05, as an ordinary Check program. `make test` runs them.
// To run them by hand, type this at the top of the kit, and then ./a.out:
//   cc -Iinclude tests/05_live_pairs_test.c exercises/0[0-5]*.c harness/lists/*.c $(pkg-config --cflags --libs check)
#include "helpers.h"

/* A pair to hand to live_pairs, and what should become of it. */
typedef struct {
    posn cell;
    size_t count;
    enum { DROP, KEEP } fate;
} row;

/* Two arguments: an array of these rows, and its length. */
#define ROWS(...) (row[]){__VA_ARGS__}, COUNT_OF(((row[]){__VA_ARGS__}))

/* Asserts that live_pairs keeps just the rows marked KEEP, in their order and
 * pointing where they did, and leaves its inputs as they were. */
static void check_live_pairs(cell_list world, const row *rows, size_t length);

/* Examples */

START_TEST(four_cells_of_the_ring_survive_and_four_are_born) {
    const cell_list ring = CELLS({-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1},
                                 {1, -1}, {1, 0}, {1, 1});
    const row rows[] = {
        {{-2, -2}, 1, DROP}, {{-2, -1}, 2, DROP}, {{-2, 0}, 3, KEEP},
        {{-2, 1}, 2, DROP},  {{-2, 2}, 1, DROP},  {{-1, -2}, 2, DROP},
        {{-1, -1}, 2, KEEP}, {{-1, 0}, 4, DROP},  {{-1, 1}, 2, KEEP},
        {{-1, 2}, 2, DROP},  {{0, -2}, 3, KEEP},  {{0, -1}, 4, DROP},
        {{0, 0}, 8, DROP},   {{0, 1}, 4, DROP},   {{0, 2}, 3, KEEP},
        {{1, -2}, 2, DROP},  {{1, -1}, 2, KEEP},  {{1, 0}, 4, DROP},
        {{1, 1}, 2, KEEP},   {{1, 2}, 2, DROP},   {{2, -2}, 1, DROP},
        {{2, -1}, 2, DROP},  {{2, 0}, 3, KEEP},   {{2, 1}, 2, DROP},
        {{2, 2}, 1, DROP},
    };
    check_live_pairs(ring, rows, COUNT_OF(rows));
}
END_TEST

/* Edges */

/* For a world within the 3 by 3 cells at `corner`: gives live_pairs the true
 * count of every cell that is live or touches one that is. */
static void check_with_true_counts(cell_list world, posn corner);

START_TEST(no_pairs_give_no_pairs) {
    check_live_pairs(NO_CELLS, NULL, 0);
    check_live_pairs(BLINKER, NULL, 0);
}
END_TEST

START_TEST(a_cell_can_be_born_into_an_empty_world) {
    check_live_pairs(NO_CELLS, ROWS({{1, 2}, 3, KEEP}));
}
END_TEST

START_TEST(every_count_is_right_for_a_live_and_a_dead_cell) {
    for (size_t count = 0; count <= 8; count++) {
        const row live = {{0, 1}, count, will_live(true, count) ? KEEP : DROP};
        const row dead = {{1, 0}, count, will_live(false, count) ? KEEP : DROP};
        check_live_pairs(BLINKER, &live, 1);
        check_live_pairs(BLINKER, &dead, 1);
    }
}
END_TEST

START_TEST(the_first_and_the_last_pair_can_be_kept_or_dropped) {
    check_live_pairs(NO_CELLS, ROWS({{1, 0}, 3, KEEP}, {{2, 0}, 1, DROP},
                                    {{3, 0}, 3, KEEP}));
    check_live_pairs(NO_CELLS, ROWS({{1, 0}, 4, DROP}, {{2, 0}, 3, KEEP},
                                    {{3, 0}, 4, DROP}));
}
END_TEST

START_TEST(the_pairs_keep_their_order) {
    check_live_pairs(CELLS({9, 9}, {-4, 1}),
                     ROWS({{5, 0}, 3, KEEP}, {{7, 7}, 2, DROP},
                          {{-4, 1}, 2, KEEP}, {{0, 0}, 3, KEEP}));
}
END_TEST

START_TEST(cells_beyond_32_and_53_bits_are_told_apart) {
    check_live_pairs(CELLS({BEYOND_32_BITS, 0}, {0, BEYOND_32_BITS}),
                     ROWS({{0, 0}, 2, DROP}));
    for (size_t i = 0; i < COUNT_OF(far_places); i++) {
        check_with_true_counts(shifted(GLIDER, far_places[i]), far_places[i]);
    }
}
END_TEST

START_TEST(every_world_of_three_by_three_cells_is_right) {
    for (unsigned bits = 0; bits < 512; bits++) {
        posn room[9];
        check_with_true_counts(three_by_three(bits, room), (posn){0, 0});
    }
}
END_TEST

/* How a call is checked */

static bool is_pair_for(count_pair pair, const posn *cell, row wanted) {
    return pair.value == cell && pair.count == wanted.count;
}

static void check_live_pairs(cell_list world, const row *rows, size_t length) {
    posn *const cells = length > 0 ? malloc(length * sizeof *cells) : NULL;
    count_pair *const items =
        length > 0 ? malloc(length * sizeof *items) : NULL;
    ck_assert(length == 0 || (cells != NULL && items != NULL));
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        cells[i] = rows[i].cell;
        items[i] = (count_pair){&cells[i], rows[i].count};
        kept += rows[i].fate == KEEP;
    }
    cell_list given = exact_copy(world);
    pair_list pairs = {items, length, length};
    pair_list out = {0};

    ck_assert_msg(live_pairs(&given, &pairs, &out), "[%s]: it returned false",
                  show(world).chars);

    ck_assert_msg(out.items == NULL || out.items != items,
                  "out shares the array of pairs");
    ck_assert_msg(out.length == kept && (kept == 0 || out.items != NULL),
                  "[%s]: out should hold %zu pairs; its length is %zu",
                  show(world).chars, kept, out.length);
    bool is_intact = is_identical(given, world) && pairs.items == items &&
                     pairs.length == length && pairs.capacity == length;
    size_t next = 0;
    for (size_t i = 0; is_intact && i < length; i++) {
        is_intact = posn_equal(cells[i], rows[i].cell) &&
                    is_pair_for(items[i], &cells[i], rows[i]);
        if (rows[i].fate == KEEP) {
            ck_assert_msg(is_pair_for(out.items[next], &cells[i], rows[i]),
                          "[%s]: pair %zu of out should be the given {%s, %zu}",
                          show(world).chars, next,
                          show(CELLS(rows[i].cell)).chars, rows[i].count);
            next++;
        }
    }
    ck_assert_msg(is_intact, "[%s]: an input was changed", show(world).chars);
    pair_list_free(&out);
    cell_list_free(&given);
    free(items);
    free(cells);
}

static void check_with_true_counts(cell_list world, posn corner) {
    row rows[25];
    size_t length = 0;
    for (int i = 0; i < 25; i++) {
        const posn place = posn_shift(corner, (posn){i / 5 - 1, i % 5 - 1});
        const size_t count = touching(world, place);
        const bool is_live = cell_list_contains(&world, place);
        if (is_live || count > 0) {
            rows[length++] =
                (row){place, count, will_live(is_live, count) ? KEEP : DROP};
        }
    }
    check_live_pairs(world, rows, length);
}

int main(void) {
    TCase *const examples = tcase_create("examples");
    tcase_add_test(examples, four_cells_of_the_ring_survive_and_four_are_born);

    TCase *const edges = tcase_create("edges");
    tcase_add_test(edges, no_pairs_give_no_pairs);
    tcase_add_test(edges, a_cell_can_be_born_into_an_empty_world);
    tcase_add_test(edges, every_count_is_right_for_a_live_and_a_dead_cell);
    tcase_add_test(edges, the_first_and_the_last_pair_can_be_kept_or_dropped);
    tcase_add_test(edges, the_pairs_keep_their_order);
    tcase_add_test(edges, cells_beyond_32_and_53_bits_are_told_apart);
    tcase_add_test(edges, every_world_of_three_by_three_cells_is_right);

    return run_suite("live_pairs", examples, edges);
}
