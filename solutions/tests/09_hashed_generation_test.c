/* Tests of step 09 as a student might write them, following its handout. */
#include "life/testing.h"

/* Unless memory runs out, the answer must be that of step 06. Each of the first
 * `failures` allocations fails in its turn. */
static void assert_like_step_06(const cell_list *world, size_t failures) {
    cell_list expected = {0};
    ck_assert(next_generation(world, &expected));
    for (size_t nth = 0; nth <= failures; nth++) {
        cell_list actual = {0};
        fail_allocation(nth);
        const bool ok = hashed_generation(world, &actual);
        ck_assert(ok ? actual.length == expected.length : allocation_failed());
        for (size_t i = 0; ok && i < expected.length; i++) {
            ck_assert(cell_list_contains(&actual, expected.items[i]));
        }
        cell_list_free(&actual);
    }
    cell_list_free(&expected);
}

START_TEST(a_lone_cell_dies) {
    posn cell = {4, 2};
    assert_like_step_06(&(cell_list){&cell, 1, 1}, 0);
}
END_TEST

START_TEST(a_random_world_far_away_agrees_unless_memory_runs_out) {
    const viewport area = {{INT64_C(1) << 60, -7}, 14, 14};
    cell_list world = {0};
    ck_assert(world_random(area, 0.4, 1, &world));
    assert_like_step_06(&world, 20);
    cell_list_free(&world);
}
END_TEST

void add_my_tests(TCase *tests) {
    tcase_add_test(tests, a_lone_cell_dies);
    tcase_add_test(tests,
                   a_random_world_far_away_agrees_unless_memory_runs_out);
}
