// The tests of step 03, as an ordinary Check program. `make test` runs them.
// To run them by hand, type this at the top of the kit, and then ./a.out:
//   cc -Iinclude tests/03_frequencies_test.c exercises/0[0-3]*.c harness/lists/*.c $(pkg-config --cflags --libs check)
#include "helpers.h"

/* PAIRS({&a, 2}, {&b, 1}) is a list in a local array, so it is never freed. */
#define PAIRS(...)                                                             \
    ((pair_list){.items = (count_pair[]){__VA_ARGS__},                         \
                 .length = COUNT_OF(((count_pair[]){__VA_ARGS__}))})
#define NO_PAIRS ((pair_list){0})

/* Asserts that frequencies gives the pairs of `expected`, in any order and
 * each pointing at any of the equal items, and leaves the list as it was. */
static void check_frequencies(slice list, pair_list expected);

/* Examples */

START_TEST(each_distinct_cell_gets_one_pair) {
    posn cells[] = {{3, 5}, {2, 0}, {8, 9}, {3, 5}, {8, 9}};
    check_frequencies(CELL_SLICE(cells),
                      PAIRS({&cells[0], 2}, {&cells[1], 1}, {&cells[2], 2}));
}
END_TEST

START_TEST(a_cell_that_comes_three_times_counts_three) {
    posn cells[] = {{0, 0}, {0, 1}, {0, 0}, {0, 0}};
    check_frequencies(CELL_SLICE(cells), PAIRS({&cells[0], 3}, {&cells[1], 1}));
}
END_TEST

START_TEST(the_neighbors_of_a_ring_fall_on_25_cells) {
    /* The ring around (1,1). Moved by each of its own cells in turn, and back
     * by (1,1), it covers the neighbours of them all. */
    const posn ring[8] = {{0, 0}, {0, 1}, {0, 2}, {1, 0},
                          {1, 2}, {2, 0}, {2, 1}, {2, 2}};
    posn cells[64];
    for (size_t i = 0; i < 64; i++) {
        cells[i] =
            posn_shift(posn_shift(ring[i % 8], ring[i / 8]), (posn){-1, -1});
    }
    const size_t counts[5][5] = {
        {1, 2, 3, 2, 1}, /* y = -1, with x from -1 to 3 */
        {2, 2, 4, 2, 2}, /* y = 0 */
        {3, 4, 8, 4, 3}, /* y = 1 */
        {2, 2, 4, 2, 2}, /* y = 2 */
        {1, 2, 3, 2, 1}, /* y = 3 */
    };
    posn places[25];
    count_pair pairs[25];
    for (int i = 0; i < 25; i++) {
        places[i] = (posn){i % 5 - 1, i / 5 - 1};
        pairs[i] = (count_pair){&places[i], counts[i / 5][i % 5]};
    }
    check_frequencies(CELL_SLICE(cells), (pair_list){pairs, 25, 25});
}
END_TEST

/* Edges */

START_TEST(an_empty_list_gives_no_pairs) {
    check_frequencies(cells_as_slice(&(cell_list){0}), NO_PAIRS);
    check_frequencies((slice){NULL, 0, sizeof(int), ints_equal}, NO_PAIRS);
    check_frequencies((slice){NULL, 0, sizeof(char *), strings_equal},
                      NO_PAIRS);
    check_frequencies((slice){NULL, 0, sizeof(badge), badges_equal}, NO_PAIRS);
}
END_TEST

START_TEST(a_single_item_counts_one) {
    int numbers[] = {7};
    check_frequencies(SLICE(numbers, ints_equal), PAIRS({&numbers[0], 1}));
}
END_TEST

START_TEST(the_first_and_the_last_item_count) {
    int twins[] = {1, 2, 1};
    check_frequencies(SLICE(twins, ints_equal),
                      PAIRS({&twins[0], 2}, {&twins[1], 1}));

    int loners[] = {3, 2, 2, 1};
    check_frequencies(SLICE(loners, ints_equal),
                      PAIRS({&loners[0], 1}, {&loners[1], 2}, {&loners[3], 1}));
}
END_TEST

START_TEST(cells_that_differ_only_in_sign_or_in_high_bits_are_distinct) {
    posn signs[] = {{1, -1}, {-1, 1}, {1, 1}, {1, -1}};
    check_frequencies(CELL_SLICE(signs),
                      PAIRS({&signs[0], 2}, {&signs[1], 1}, {&signs[2], 1}));

    posn far[] = {{0, 0},
                  {BEYOND_32_BITS, 0},
                  {0, BEYOND_32_BITS},
                  {BEYOND_53_BITS, 0},
                  {BEYOND_53_BITS + 1, 0}};
    check_frequencies(CELL_SLICE(far),
                      PAIRS({&far[0], 1}, {&far[1], 1}, {&far[2], 1},
                            {&far[3], 1}, {&far[4], 1}));
}
END_TEST

START_TEST(equal_strings_share_a_pair_wherever_they_are_stored) {
    char letters[][3] = {"w1", "w2", "w1"};
    char *words[] = {letters[0], letters[1], letters[2]};
    check_frequencies(SLICE(words, strings_equal),
                      PAIRS({&words[0], 2}, {&words[1], 1}));
}
END_TEST

START_TEST(equal_structs_share_a_pair_though_their_bytes_differ) {
    badge badges[] = {{.serial = 101, .id = 1},
                      {.serial = 102, .id = 2},
                      {.serial = 103, .id = 1}};
    check_frequencies(SLICE(badges, badges_equal),
                      PAIRS({&badges[0], 2}, {&badges[1], 1}));
}
END_TEST

START_TEST(a_list_may_hold_over_a_thousand_items) {
    const int pattern[5] = {-1, 0, 0, -1, 0};
    int few[1200];
    for (size_t i = 0; i < COUNT_OF(few); i++) {
        few[i] = pattern[i % 5];
    }
    check_frequencies(SLICE(few, ints_equal),
                      PAIRS({&few[0], 480}, {&few[1], 720}));

    /* 1,050 different values in no order, and then every 21st of them again. */
    int many[1100];
    count_pair pairs[1050];
    for (int i = 0; i < 1050; i++) {
        many[i] = i * 389 % 1050 - 1;
        pairs[i] = (count_pair){&many[i], 1};
    }
    for (size_t i = 0; i < 50; i++) {
        many[1050 + i] = many[21 * i + 20];
        pairs[21 * i + 20].count = 2;
    }
    check_frequencies(SLICE(many, ints_equal), (pair_list){pairs, 1050, 1050});
}
END_TEST

/* How a call is checked */

/* Whether `address` is that of an item of `list`. It is never followed. */
static bool is_item_of(slice list, const void *address) {
    const uintptr_t offset = (uintptr_t)address - (uintptr_t)list.items;
    return offset < list.length * list.item_size &&
           offset % list.item_size == 0;
}

/* The count that `out` gives for `value`, or 0. The search starts at pair
 * `guess` and goes round, so a good guess makes it short. */
static size_t count_given(pair_list out, const void *value, equal_fn equal,
                          size_t guess) {
    for (size_t i = 0; i < out.length; i++) {
        const count_pair pair = out.items[(guess + i) % out.length];
        if (equal(pair.value, value)) {
            return pair.count;
        }
    }
    return 0;
}

static void check_frequencies(slice list, pair_list expected) {
    const size_t size = list.length * list.item_size;
    void *const before = copy_bytes(list.items, size);
    pair_list out = {0};

    ck_assert(frequencies(list, &out));

    ck_assert_msg(size == 0 || memcmp(list.items, before, size) == 0,
                  "the list was changed");
    ck_assert_uint_eq(out.length, expected.length);
    ck_assert(out.length == 0 || out.items != NULL);
    for (size_t i = 0; i < out.length; i++) {
        ck_assert_msg(is_item_of(list, out.items[i].value),
                      "pair %zu does not point at an item of the list", i);
    }
    for (size_t i = 0; i < expected.length; i++) {
        const count_pair pair = expected.items[i];
        const size_t got = count_given(out, pair.value, list.equal, i);
        ck_assert_msg(got == pair.count,
                      "expected pair %zu has the count %zu, but out gives %zu",
                      i, pair.count, got);
    }
    pair_list_free(&out);
    free(before);
}

int main(void) {
    TCase *const examples = tcase_create("examples");
    tcase_add_test(examples, each_distinct_cell_gets_one_pair);
    tcase_add_test(examples, a_cell_that_comes_three_times_counts_three);
    tcase_add_test(examples, the_neighbors_of_a_ring_fall_on_25_cells);

    TCase *const edges = tcase_create("edges");
    tcase_add_test(edges, an_empty_list_gives_no_pairs);
    tcase_add_test(edges, a_single_item_counts_one);
    tcase_add_test(edges, the_first_and_the_last_item_count);
    tcase_add_test(edges,
                   cells_that_differ_only_in_sign_or_in_high_bits_are_distinct);
    tcase_add_test(edges, equal_strings_share_a_pair_wherever_they_are_stored);
    tcase_add_test(edges, equal_structs_share_a_pair_though_their_bytes_differ);
    tcase_add_test(edges, a_list_may_hold_over_a_thousand_items);

    return run_suite("frequencies", examples, edges);
}
