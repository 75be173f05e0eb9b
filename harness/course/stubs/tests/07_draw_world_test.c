/* Your own tests of step 07. Run them with `make my-tests STEP=07`.
 * handouts/07_draw_world.md suggests what to add. */
#include "life/testing.h"

START_TEST(a_block_is_drawn_in_the_corner) {
    cell_list world = {0};
    ck_assert(world_block(&world));
    const viewport view = {.origin = {0, 0}, .width = 3, .height = 3};
    char canvas[100] = {0};

    draw_world(&world, view, canvas);
    ck_assert_str_eq(canvas, "OO.\n"
                             "OO.\n"
                             "...\n");

    cell_list_free(&world);
}
END_TEST

/* A test runs only if it has a line here. */
void add_my_tests(TCase *tests) {
    tcase_add_test(tests, a_block_is_drawn_in_the_corner);
}
