/* Tests of step 08 as a student might write them, following its handout. */
#include "life/testing.h"

/* Moves the world one place to the right, and fails on reaching x = 5. */
static bool drift(const cell_list *world, cell_list *out) {
    ck_assert_uint_eq(out->length, 0);
    if (!cell_list_copy(world, out)) {
        return false;
    }
    cell_list_shift(out, (posn){1, 0});
    return out->items[0].x < 5;
}

static bool check_frame(const cell_list *world, uint64_t generation,
                        void *context) {
    const uint64_t *last = context;
    ck_assert_uint_eq(world->length, 1);
    ck_assert_int_eq(world->items[0].x, (int64_t)generation);
    return generation < *last;
}

static void assert_run(uint64_t last, bool expected, int64_t final_x) {
    cell_list world = {0};
    ck_assert(cell_list_push(&world, (posn){0, 0}));

    ck_assert(run_life(&world, drift, check_frame, &last) == expected);
    ck_assert_uint_eq(world.length, 1);
    ck_assert_int_eq(world.items[0].x, final_x);

    cell_list_free(&world);
}

START_TEST(the_last_frame_shown_is_left_in_the_world) {
    assert_run(0, true, 0);
    assert_run(3, true, 3);
}
END_TEST

START_TEST(a_failed_step_keeps_the_last_frame) {
    assert_run(9, false, 4);
}
END_TEST

START_TEST(running_out_of_memory_keeps_a_whole_world) {
    bool struck = true;
    for (size_t nth = 1; struck; nth++) {
        cell_list world = {0};
        ck_assert(cell_list_push(&world, (posn){0, 0}));
        uint64_t last = 2;

        fail_allocation(nth);
        const bool ok = run_life(&world, drift, check_frame, &last);
        struck = allocation_failed();
        ck_assert(ok || struck);
        ck_assert_uint_eq(world.length, 1);
        cell_list_free(&world);
    }
}
END_TEST

void add_my_tests(TCase *tests) {
    tcase_add_test(tests, the_last_frame_shown_is_left_in_the_world);
    tcase_add_test(tests, a_failed_step_keeps_the_last_frame);
    tcase_add_test(tests, running_out_of_memory_keeps_a_whole_world);
}
