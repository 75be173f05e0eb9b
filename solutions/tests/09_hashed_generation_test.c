/* Tests of step 09 as a student might write them, following its handout. */
#include "life/testing.h"

/* Unless memory ran out, the answer must be that of step 06. Returns whether
 * the `nth` allocation was reached, and so failed. */
static bool check_against_step_06(const cell_list *world, size_t nth) {
    cell_list expected = {0};
    ck_assert(next_generation(world, &expected));

    cell_list actual = {0};
    fail_allocation(nth);
    const bool ok = hashed_generation(world, &actual);
    const bool struck = allocation_failed();
    fail_allocation(0);

    ck_assert(ok || struck);
    if (ok) {
        ck_assert_uint_eq(actual.length, expected.length);
        for (size_t i = 0; i < expected.length; i++) {
            ck_assert(cell_list_contains(&actual, expected.items[i]));
        }
    }
    cell_list_free(&actual);
    cell_list_free(&expected);
    return struck;
}

START_TEST(a_lone_cell_dies) {
    posn cell = {4, 2};
    const cell_list world = {&cell, 1, 1};
    check_against_step_06(&world, 0);
}
END_TEST

START_TEST(a_random_world_far_away_agrees_with_step_06) {
    const viewport area = {{INT64_C(1) << 60, -7}, 14, 14};
    cell_list world = {0};
    ck_assert(world_random(area, 0.4, 1, &world));
    check_against_step_06(&world, 0);
    cell_list_free(&world);
}
END_TEST

START_TEST(the_glider_moves_unless_memory_runs_out) {
    cell_list world = {0};
    ck_assert(world_glider(&world));
    size_t nth = 1;
    while (check_against_step_06(&world, nth)) {
        nth++;
    }
    cell_list_free(&world);
}
END_TEST

void add_my_tests(TCase *tests) {
    tcase_add_test(tests, a_lone_cell_dies);
    tcase_add_test(tests, a_random_world_far_away_agrees_with_step_06);
    tcase_add_test(tests, the_glider_moves_unless_memory_runs_out);
}
