/* Tests of step 06 as a student might write them, following its handout. */
#include "life/testing.h"

static void assert_world(const cell_list *world, const posn *cells,
                         size_t length) {
    ck_assert_uint_eq(world->length, length);
    for (size_t i = 0; i < length; i++) {
        ck_assert(cell_list_contains(world, cells[i]));
    }
}

START_TEST(a_lone_cell_dies) {
    posn cell = {4, 2};
    const cell_list world = {&cell, 1, 1};
    cell_list next = {0};

    ck_assert(next_generation(&world, &next));
    ck_assert_uint_eq(next.length, 0);

    cell_list_free(&next);
}
END_TEST

START_TEST(the_blinker_turns_unless_memory_runs_out) {
    const posn flat[] = {{-1, 1}, {0, 1}, {1, 1}};
    cell_list world = {0};
    ck_assert(world_blinker(&world));

    bool struck = true;
    for (size_t nth = 1; struck; nth++) {
        cell_list next = {0};
        fail_allocation(nth);
        const bool ok = next_generation(&world, &next);
        struck = allocation_failed();
        if (ok) {
            assert_world(&next, flat, 3);
        } else {
            ck_assert(struck);
        }
        cell_list_free(&next);
    }
    cell_list_free(&world);
}
END_TEST

void add_my_tests(TCase *tests) {
    tcase_add_test(tests, a_lone_cell_dies);
    tcase_add_test(tests, the_blinker_turns_unless_memory_runs_out);
}
