/* Tests of step 11 as a student might write them, following its handout. */
#include "life/testing.h"

START_TEST(the_newest_match_counts_in_any_order_until_it_is_forgotten) {
    posn cells[] = {{0, 0}, {0, 1}};
    cell_list world = {cells, 2, 2};
    const cell_list empty = {0};
    snapshot *newest = NULL;
    ck_assert(remember(&newest, &world) && remember(&newest, &world));
    ck_assert(remember(&newest, &empty));

    cells[0].y = 1; /* The same two cells, the other way round. */
    cells[1].y = 0;
    ck_assert_uint_eq(generations_ago(newest, &world), 2);
    cells[0].x = 7;
    ck_assert_uint_eq(generations_ago(newest, &world), 0);

    forget(&newest, 1);
    ck_assert_ptr_null(newest->older);
    forget(&newest, 0);
    ck_assert_ptr_null(newest);
}
END_TEST

START_TEST(a_world_is_remembered_unless_memory_runs_out) {
    const cell_list world = {&(posn){4, 2}, 1, 1};
    bool struck = true;
    for (size_t nth = 1; struck; nth++) {
        snapshot *newest = NULL;
        fail_allocation(nth);
        const bool ok = remember(&newest, &world);
        struck = allocation_failed();
        fail_allocation(0);

        ck_assert(ok || struck);
        ck_assert_uint_eq(generations_ago(newest, &world), ok ? 1 : 0);
        forget(&newest, 0);
    }
}
END_TEST

void add_my_tests(TCase *tests) {
    tcase_add_test(tests,
                   the_newest_match_counts_in_any_order_until_it_is_forgotten);
    tcase_add_test(tests, a_world_is_remembered_unless_memory_runs_out);
}
