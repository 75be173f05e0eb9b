/* Tests of step 06 as a student might write them, following its handout. */
#include "life/testing.h"

/* Unless memory runs out, `expected` must follow `world`. */
static void assert_next(cell_list world, const posn *expected, size_t length) {
    bool struck = true;
    for (size_t nth = 1; struck; nth++) {
        cell_list next = {0};
        fail_allocation(nth);
        const bool ok = next_generation(&world, &next);
        struck = allocation_failed();
        ck_assert(ok ? next.length == length : struck);
        for (size_t i = 0; ok && i < length; i++) {
            ck_assert(cell_list_contains(&next, expected[i]));
        }
        cell_list_free(&next);
    }
}

START_TEST(a_lone_cell_dies) {
    posn cell = {4, 2};
    assert_next((cell_list){&cell, 1, 1}, NULL, 0);
}
END_TEST

START_TEST(the_blinker_turns) {
    posn upright[] = {{0, 0}, {0, 1}, {0, 2}};
    const posn flat[] = {{-1, 1}, {0, 1}, {1, 1}};
    assert_next((cell_list){upright, 3, 3}, flat, 3);
}
END_TEST

void add_my_tests(TCase *tests) {
    tcase_add_test(tests, a_lone_cell_dies);
    tcase_add_test(tests, the_blinker_turns);
}
