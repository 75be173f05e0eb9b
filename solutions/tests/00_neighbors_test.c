/* Tests of step 00 as a student might write them, following its handout. */
#include "life/testing.h"

START_TEST(a_distant_cell_has_its_eight_neighbors) {
    const posn cell = {INT64_C(1) << 60, -7};
    const posn offsets[] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
                            {0, 1},   {1, -1}, {1, 0},  {1, 1}};
    cell_list out = {0};

    ck_assert(neighbors(cell, &out));
    ck_assert_uint_eq(out.length, 8);
    for (size_t i = 0; i < 8; i++) {
        ck_assert(cell_list_contains(&out, posn_shift(cell, offsets[i])));
    }

    cell_list_free(&out);
}
END_TEST

START_TEST(an_empty_world_adds_nothing) {
    const cell_list world = {0};
    cell_list out = {0};
    ck_assert(world_block(&out));

    ck_assert(all_neighbors(&world, &out));
    ck_assert_uint_eq(out.length, 4);

    cell_list_free(&out);
}
END_TEST

START_TEST(the_blinker_has_24_unless_memory_runs_out) {
    cell_list world = {0};
    ck_assert(world_blinker(&world));

    bool struck = true;
    for (size_t nth = 1; struck; nth++) {
        cell_list out = {0};
        fail_allocation(nth);
        const bool ok = all_neighbors(&world, &out);
        struck = allocation_failed();
        ck_assert(ok ? out.length == 24 : struck);
        cell_list_free(&out);
    }
    cell_list_free(&world);
}
END_TEST

void add_my_tests(TCase *tests) {
    tcase_add_test(tests, a_distant_cell_has_its_eight_neighbors);
    tcase_add_test(tests, an_empty_world_adds_nothing);
    tcase_add_test(tests, the_blinker_has_24_unless_memory_runs_out);
}
