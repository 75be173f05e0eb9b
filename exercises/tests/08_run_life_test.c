/* Your own tests of step 08. Run them with `make my-tests STEP=08`.
 * handouts/08_run_life.md suggests what to add. */
#include "life/testing.h"

/* A frame_fn that counts its calls in `context`, and stops at the third. */
static bool count_to_three(const cell_list *world, uint64_t generation,
                           void *context) {
    (void)world; /* This says "unused on purpose" to the compiler. */
    (void)generation;
    int *frames = context;
    *frames += 1;
    return *frames < 3;
}

START_TEST(it_stops_when_on_frame_says_so) {
    cell_list world = {0};
    int frames = 0;

    /* cell_list_copy is a step_fn under which nothing ever changes. */
    ck_assert(run_life(&world, cell_list_copy, count_to_three, &frames));
    ck_assert_int_eq(frames, 3);

    cell_list_free(&world);
}
END_TEST

/* A test runs only if it has a line here. */
void add_my_tests(TCase *tests) {
    tcase_add_test(tests, it_stops_when_on_frame_says_so);
}
