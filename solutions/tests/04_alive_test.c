/* Tests of step 04 as a student might write them, following its handout. */
#include "life/testing.h"

/* `expected` has a character for each count from 0 to 8: 'O' if it lives. */
static void assert_fates(const cell_list *world, posn cell,
                         const char *expected) {
    for (size_t count = 0; count <= 8; count++) {
        const count_pair pair = {&cell, count};
        ck_assert_msg(alive(world, pair) == (expected[count] == 'O'),
                      "wrong for a count of %zu", count);
    }
}

START_TEST(a_dead_cell_needs_exactly_three) {
    const cell_list world = {0};
    assert_fates(&world, (posn){1, 1}, "...O.....");
}
END_TEST

START_TEST(each_live_cell_needs_two_or_three_and_stays_in_place) {
    cell_list world = {0};
    cell_list before = {0};
    ck_assert(world_glider(&world) && world_glider(&before));

    for (size_t i = 0; i < before.length; i++) {
        assert_fates(&world, before.items[i], "..OO.....");
        ck_assert(posn_equal(world.items[i], before.items[i]));
    }

    cell_list_free(&before);
    cell_list_free(&world);
}
END_TEST

void add_my_tests(TCase *tests) {
    tcase_add_test(tests, a_dead_cell_needs_exactly_three);
    tcase_add_test(tests, each_live_cell_needs_two_or_three_and_stays_in_place);
}
