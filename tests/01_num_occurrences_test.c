// The tests of step 01, as an ordinary Check program. `make test` runs them.
// To run them by hand, type this at the top of the kit, and then ./a.out:
//   cc -Iinclude tests/01_num_occurrences_test.c exercises/0[0-1]*.c harness/lists/*.c $(pkg-config --cflags --libs check)
#include "helpers.h"

/* num_occurrences, with a check that it leaves its inputs as they were. */
static size_t checked_count(slice list, const void *value);

/* Examples */

START_TEST(three_occurs_twice_among_the_ints) {
    int numbers[] = {3, 2, 0, 5, 8, 9, 6, 3, 2, 0};
    int three = 3;
    ck_assert_uint_eq(checked_count(SLICE(numbers, ints_equal), &three), 2);
}
END_TEST

START_TEST(a_cell_occurs_three_times_among_the_cells) {
    posn cells[] = {{5, 9}, {3, 2}, {3, 7}, {5, 9}, {8, 4}, {5, 9}};
    posn cell = {5, 9};
    ck_assert_uint_eq(checked_count(CELL_SLICE(cells), &cell), 3);
}
END_TEST

/* Edges */

START_TEST(nothing_occurs_in_an_empty_list) {
    const slice no_cells = cells_as_slice(&(cell_list){0});
    const slice no_ints = {NULL, 0, sizeof(int), ints_equal};
    const slice no_strings = {NULL, 0, sizeof(char *), strings_equal};
    const slice no_badges = {NULL, 0, sizeof(badge), badges_equal};
    posn cell = {0, 0};
    int number = 0;
    char letters[] = "w1";
    char *word = letters;
    badge mine = {.serial = 100, .id = 1};

    ck_assert_uint_eq(checked_count(no_cells, &cell), 0);
    ck_assert_uint_eq(checked_count(no_ints, &number), 0);
    ck_assert_uint_eq(checked_count(no_strings, &word), 0);
    ck_assert_uint_eq(checked_count(no_badges, &mine), 0);
}
END_TEST

START_TEST(a_single_item_matches_or_does_not) {
    int numbers[] = {7};
    int seven = 7;
    int eight = 8;
    ck_assert_uint_eq(checked_count(SLICE(numbers, ints_equal), &seven), 1);
    ck_assert_uint_eq(checked_count(SLICE(numbers, ints_equal), &eight), 0);
}
END_TEST

START_TEST(the_first_and_the_last_item_count) {
    int numbers[] = {1, 2, 3};
    int first = 1;
    int last = 3;
    ck_assert_uint_eq(checked_count(SLICE(numbers, ints_equal), &first), 1);
    ck_assert_uint_eq(checked_count(SLICE(numbers, ints_equal), &last), 1);
}
END_TEST

START_TEST(cells_match_only_if_both_coordinates_do) {
    posn alike[] = {{-1, 2}, {-1, -2}, {2, -1}, {1, 2}};
    posn cell = {-1, 2};
    ck_assert_uint_eq(checked_count(CELL_SLICE(alike), &cell), 1);

    posn far[] = {{BEYOND_32_BITS, 0}, {0, BEYOND_32_BITS}};
    cell = (posn){0, 0};
    ck_assert_uint_eq(checked_count(CELL_SLICE(far), &cell), 0);

    posn farther[] = {{BEYOND_53_BITS + 1, 0}};
    cell = (posn){BEYOND_53_BITS, 0};
    ck_assert_uint_eq(checked_count(CELL_SLICE(farther), &cell), 0);
}
END_TEST

START_TEST(equal_strings_match_wherever_they_are_stored) {
    char letters[][3] = {"w1", "w2", "w1", "w1"};
    char *words[] = {letters[0], letters[1], letters[2]};
    char *word = letters[3];
    ck_assert_uint_eq(checked_count(SLICE(words, strings_equal), &word), 2);
}
END_TEST

START_TEST(equal_structs_match_though_their_bytes_differ) {
    badge badges[] = {{.serial = 101, .id = 1},
                      {.serial = 102, .id = 1},
                      {.serial = 103, .id = 2}};
    badge mine = {.serial = 100, .id = 1};
    ck_assert_uint_eq(checked_count(SLICE(badges, badges_equal), &mine), 2);
}
END_TEST

START_TEST(the_value_may_be_an_item_of_the_list_itself) {
    posn cells[] = {{1, 0}, {6, 0}, {6, 0}};
    ck_assert_uint_eq(checked_count(CELL_SLICE(cells), &cells[1]), 2);

    int ints[] = {1, 6, 6};
    ck_assert_uint_eq(checked_count(SLICE(ints, ints_equal), &ints[1]), 2);

    char letters[][3] = {"w1", "w2", "w2"};
    char *words[] = {letters[0], letters[1], letters[2]};
    ck_assert_uint_eq(checked_count(SLICE(words, strings_equal), &words[1]), 2);

    badge badges[] = {{.serial = 101, .id = 1},
                      {.serial = 102, .id = 2},
                      {.serial = 103, .id = 2}};
    ck_assert_uint_eq(checked_count(SLICE(badges, badges_equal), &badges[1]),
                      2);
}
END_TEST

START_TEST(a_list_may_hold_thousands_of_items) {
    int same[3000];
    for (size_t i = 0; i < COUNT_OF(same); i++) {
        same[i] = -1;
    }
    int number = -1;
    ck_assert_uint_eq(checked_count(SLICE(same, ints_equal), &number), 3000);

    /* The largest items. The model's random lists have the other types. */
    badge badges[1500];
    for (int i = 0; i < 1500; i++) {
        badges[i] = (badge){.serial = 101 + (unsigned)i, .id = i * i % 5};
    }
    badge mine = {.serial = 100, .id = 1};
    ck_assert_uint_eq(checked_count(SLICE(badges, badges_equal), &mine), 600);
}
END_TEST

/* How a call is checked */

static size_t checked_count(slice list, const void *value) {
    const size_t size = list.length * list.item_size;
    void *const list_before = copy_bytes(list.items, size);
    void *const value_before = copy_bytes(value, list.item_size);

    const size_t found = num_occurrences(list, value);

    ck_assert_msg(size == 0 || memcmp(list.items, list_before, size) == 0,
                  "the list was changed");
    ck_assert_mem_eq(value, value_before, list.item_size);
    free(value_before);
    free(list_before);
    return found;
}

int main(void) {
    TCase *const examples = tcase_create("examples");
    tcase_add_test(examples, three_occurs_twice_among_the_ints);
    tcase_add_test(examples, a_cell_occurs_three_times_among_the_cells);

    TCase *const edges = tcase_create("edges");
    tcase_add_test(edges, nothing_occurs_in_an_empty_list);
    tcase_add_test(edges, a_single_item_matches_or_does_not);
    tcase_add_test(edges, the_first_and_the_last_item_count);
    tcase_add_test(edges, cells_match_only_if_both_coordinates_do);
    tcase_add_test(edges, equal_strings_match_wherever_they_are_stored);
    tcase_add_test(edges, equal_structs_match_though_their_bytes_differ);
    tcase_add_test(edges, the_value_may_be_an_item_of_the_list_itself);
    tcase_add_test(edges, a_list_may_hold_thousands_of_items);

    return run_suite("num_occurrences", examples, edges);
}
