/* Tests of step 05 as a student might write them, following its handout. */
#include "life/testing.h"

START_TEST(keeping_nothing_is_not_a_failure) {
    const cell_list world = {0};
    const posn cell = {1, 1};
    count_pair pair = {&cell, 2};
    const pair_list pairs = {&pair, 1, 1};
    pair_list out = {0};

    ck_assert(live_pairs(&world, &pairs, &out));
    ck_assert_uint_eq(out.length, 0);

    pair_list_free(&out);
}
END_TEST

START_TEST(the_living_keep_their_order_unless_memory_runs_out) {
    posn cells[] = {{5, 0}, {1, 0}, {3, 0}};
    const cell_list world = {cells, 1, 1};
    count_pair items[] = {{&cells[0], 2}, {&cells[1], 2}, {&cells[2], 3}};
    const pair_list pairs = {items, 3, 3};

    bool struck = true;
    for (size_t nth = 1; struck; nth++) {
        pair_list out = {0};
        fail_allocation(nth);
        const bool ok = live_pairs(&world, &pairs, &out);
        struck = allocation_failed();
        ck_assert(ok ? out.length == 2 : struck);
        if (ok) {
            ck_assert_ptr_eq(out.items[0].value, &cells[0]);
            ck_assert_ptr_eq(out.items[1].value, &cells[2]);
        }
        pair_list_free(&out);
    }
}
END_TEST

void add_my_tests(TCase *tests) {
    tcase_add_test(tests, keeping_nothing_is_not_a_failure);
    tcase_add_test(tests, the_living_keep_their_order_unless_memory_runs_out);
}
