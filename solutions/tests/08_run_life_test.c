/* Tests of step 08 as a student might write them, following its handout. */
#include "life/testing.h"

/* Moves the world one place to the right, and fails on reaching x = 5. */
static bool drift(const cell_list *world, cell_list *out) {
    ck_assert_uint_eq(out->length, 0);
    return cell_list_push(out, posn_shift(world->items[0], (posn){1, 0})) &&
           out->items[0].x < 5;
}

static bool check_frame(const cell_list *world, uint64_t generation,
                        void *context) {
    const uint64_t *last = context;
    ck_assert_uint_eq(world->length, 1);
    ck_assert_int_eq(world->items[0].x, (int64_t)generation);
    return generation < *last;
}

/* If memory runs out, the run may end early, but still with a whole world. */
static void assert_run(uint64_t last, bool expected, int64_t final_x) {
    bool struck = true;
    for (size_t nth = 1; struck; nth++) {
        cell_list world = {0};
        ck_assert(cell_list_push(&world, (posn){0, 0}));

        fail_allocation(nth);
        const bool ok = run_life(&world, drift, check_frame, &last);
        struck = allocation_failed();
        fail_allocation(0);

        ck_assert_uint_eq(world.length, 1);
        ck_assert(struck || (ok == expected && world.items[0].x == final_x));
        cell_list_free(&world);
    }
}

START_TEST(the_last_frame_shown_is_left_in_the_world) {
    assert_run(0, true, 0);
    assert_run(3, true, 3);
    assert_run(9, false, 4); /* The step to generation 5 fails. */
}
END_TEST

void add_my_tests(TCase *tests) {
    tcase_add_test(tests, the_last_frame_shown_is_left_in_the_world);
}
