/* Tests of step 02 as a student might write them, following its handout. */
#include "life/testing.h"

/* Asks both ways round, and with the two cells stored in either order. */
static void assert_before(posn early, posn late) {
    const posn cells[] = {early, late, early};
    const count_pair late_pair = {&cells[1], 2};
    for (size_t i = 0; i <= 2; i += 2) {
        const count_pair early_pair = {&cells[i], 7};
        ck_assert(count_pair_less(early_pair, late_pair));
        ck_assert(!count_pair_less(late_pair, early_pair));
    }
}

START_TEST(x_decides_and_y_breaks_a_tie) {
    assert_before((posn){3, 5}, (posn){8, 4});
    assert_before((posn){3, -4}, (posn){3, 5});

    const int64_t far = INT64_C(1) << 60; /* beyond an int, and a double */
    assert_before((posn){0, 1}, (posn){far, 0});
    assert_before((posn){far, 1}, (posn){far + 1, 0});
}
END_TEST

START_TEST(a_cell_is_not_before_itself_whatever_the_counts) {
    const posn cell = {3, 5};
    const count_pair few = {&cell, 1};
    const count_pair many = {&cell, 2};

    ck_assert(!count_pair_less(few, many));
    ck_assert(!count_pair_less(many, few));
}
END_TEST

void add_my_tests(TCase *tests) {
    tcase_add_test(tests, x_decides_and_y_breaks_a_tie);
    tcase_add_test(tests, a_cell_is_not_before_itself_whatever_the_counts);
}
