/* Tests of step 07 as a student might write them, following its handout. */
#include "life/testing.h"

#include <stdlib.h>
#include <string.h>

/* Draws on a canvas of exactly the promised size, full of rubbish. */
static void assert_picture(const cell_list *world, viewport view,
                           const char *expected) {
    char *canvas = malloc(canvas_size(view));
    ck_assert_ptr_nonnull(canvas);
    memset(canvas, '?', canvas_size(view));

    draw_world(world, view, canvas);
    ck_assert_str_eq(canvas, expected);

    free(canvas);
}

START_TEST(a_view_shows_its_part_of_the_glider) {
    cell_list world = {0};
    ck_assert(world_glider(&world));

    assert_picture(&world, (viewport){{1, 1}, 3, 2}, ".O.\nOO.\n");
    assert_picture(&world, (viewport){{0, 0}, 2, 2}, ".O\n..\n");

    cell_list_free(&world);
}
END_TEST

START_TEST(a_distant_cell_is_left_out_of_a_wide_view) {
    posn cell = {INT64_C(1) << 32, 0};
    const cell_list world = {&cell, 1, 1};
    char expected[302] = {0};
    memset(expected, '.', 300);
    expected[300] = '\n';

    assert_picture(&world, (viewport){{0, 0}, 300, 1}, expected);
}
END_TEST

void add_my_tests(TCase *tests) {
    tcase_add_test(tests, a_view_shows_its_part_of_the_glider);
    tcase_add_test(tests, a_distant_cell_is_left_out_of_a_wide_view);
}
