// The tests of step 07, as an ordinary Check program. `make test` runs them.
// To run them by hand, type this at the top of the kit, and then ./a.out:
//   cc -Iinclude tests/07_draw_world_test.c exercises/0[0-7]*.c harness/lists/*.c $(pkg-config --cflags --libs check)
#include "helpers.h"

/* Asserts that draw_world writes the string `expected`, NUL and all, and leaves
 * the world as it was. */
static void check_drawing(cell_list world, viewport view, const char *expected);

/* Examples */

START_TEST(the_glider_fills_a_view_of_three_by_three) {
    check_drawing(GLIDER, (viewport){{0, 0}, 3, 3}, ".O.\n..O\nOOO\n");
    /* With no lines, or no columns, nothing of it shows. */
    check_drawing(GLIDER, (viewport){{0, 0}, 3, 0}, "");
    check_drawing(GLIDER, (viewport){{0, 0}, 0, 2}, "\n\n");
}
END_TEST

START_TEST(the_origin_is_the_top_left_cell) {
    check_drawing(BLINKER, (viewport){{-1, 1}, 4, 2}, ".O..\n.O..\n");
    check_drawing(GLIDER, (viewport){{1, 1}, 3, 2}, ".O.\nOO.\n");
    check_drawing(BLINKER, (viewport){{-1, 0}, 3, 1}, ".O.\n");
}
END_TEST

/* Edges */

START_TEST(an_empty_world_is_all_dots) {
    check_drawing(NO_CELLS, (viewport){{0, 0}, 2, 3}, "..\n..\n..\n");
}
END_TEST

START_TEST(a_view_of_one_cell_shows_that_cell) {
    check_drawing(CELLS({-3, 8}), (viewport){{-3, 8}, 1, 1}, "O\n");
}
END_TEST

START_TEST(a_view_may_have_no_lines_or_no_columns) {
    check_drawing(BLOCK, (viewport){{0, 0}, 3, 0}, "");
    check_drawing(BLOCK, (viewport){{0, 0}, 0, 2}, "\n\n");
    check_drawing(BLOCK, (viewport){{0, 0}, 0, 0}, "");
}
END_TEST

START_TEST(each_cell_in_and_around_the_view_is_drawn_or_left_out) {
    const char *const inside[2][3] = {
        {"O..\n...\n", ".O.\n...\n", "..O\n...\n"},
        {"...\nO..\n", "...\n.O.\n", "...\n..O\n"},
    };
    for (int y = -2; y <= 3; y++) {
        for (int x = -2; x <= 4; x++) {
            const bool shows = 0 <= x && x <= 2 && 0 <= y && y <= 1;
            check_drawing(CELLS({x, y}), (viewport){{0, 0}, 3, 2},
                          shows ? inside[y][x] : "...\n...\n");
        }
    }
}
END_TEST

START_TEST(a_view_may_lie_beyond_32_and_53_bits) {
    for (size_t i = 0; i < COUNT_OF(far_places); i++) {
        cell_list glider = CELLS({1, 2}, {2, 1}, {2, 2}, {1, 0}, {0, 2});
        check_drawing(shifted(glider, far_places[i]),
                      (viewport){far_places[i], 4, 3}, ".O..\n..O.\nOOO.\n");
    }
}
END_TEST

START_TEST(cells_far_outside_do_not_wrap_into_the_view) {
    check_drawing(CELLS({BEYOND_32_BITS, 0}, {1, -BEYOND_32_BITS}),
                  (viewport){{0, 0}, 2, 2}, "..\n..\n");

    posn cells[COUNT_OF(far_places)];
    memcpy(cells, far_places, sizeof cells);
    check_drawing(CELLS_IN(cells), (viewport){{-FARTHEST, -FARTHEST}, 3, 3},
                  "...\n...\n...\n");
}
END_TEST

START_TEST(every_world_of_three_by_three_cells_is_right) {
    const char *const lines[8] = {"...", "O..", ".O.", "OO.",
                                  "..O", "O.O", ".OO", "OOO"};
    for (unsigned bits = 0; bits < 512; bits++) {
        char expected[13];
        snprintf(expected, sizeof expected, "%s\n%s\n%s\n", lines[bits % 8],
                 lines[bits / 8 % 8], lines[bits / 64]);
        posn room[9];
        check_drawing(three_by_three(bits, room), (viewport){{0, 0}, 3, 3},
                      expected);
    }
}
END_TEST

START_TEST(a_view_may_be_larger_than_a_terminal) {
    char wide[3 * 1101 + 1] = "";
    memset(wide, '.', 3 * 1101);
    wide[1100] = wide[2201] = wide[3302] = '\n';
    wide[0] = wide[3301] = 'O';
    check_drawing(CELLS({1099, 2}, {0, 0}), (viewport){{0, 0}, 1100, 3}, wide);

    char tall[300 * 4 + 1] = "";
    for (size_t i = 0; i < 300 * 4; i++) {
        tall[i] = "...\n"[i % 4];
    }
    tall[0] = tall[1198] = 'O';
    check_drawing(CELLS({2, 299}, {0, 0}), (viewport){{0, 0}, 3, 300}, tall);
}
END_TEST

START_TEST(a_world_may_hold_hundreds_of_cells) {
    /* 300 of the 23 by 23 squares around (0,0), in no order. */
    char paper[23][23];
    memset(paper, '.', sizeof paper);
    posn cells[300];
    for (int i = 0; i < 300; i++) {
        const int square = (46 * i * i + 211 * i) % (23 * 23);
        paper[square / 23][square % 23] = 'O';
        cells[i] = (posn){square % 23 - 11, square / 23 - 11};
    }
    /* The view cuts 20 by 20 out of the paper. */
    char expected[20 * 21 + 1];
    for (size_t line = 0; line < 20; line++) {
        snprintf(&expected[21 * line], 22, "%.20s\n", &paper[line + 1][1]);
    }
    check_drawing(CELLS_IN(cells), (viewport){{-10, -10}, 20, 20}, expected);
}
END_TEST

/* How a call is checked */

static void check_drawing(cell_list world, viewport view,
                          const char *expected) {
    const size_t size = canvas_size(view);
    ck_assert_uint_eq(strlen(expected) + 1, size);
    char *const canvas = malloc(size);
    ck_assert_ptr_nonnull(canvas);
    memset(canvas, '?', size); /* A byte that is never written stays a ?. */
    cell_list given = exact_copy(world);

    draw_world(&given, view, canvas);

    ck_assert_msg(memcmp(canvas, expected, size) == 0,
                  "[%s] from %s should give\n%.200s\nand a NUL, not\n%.*s",
                  show(world).chars, show(CELLS(view.origin)).chars, expected,
                  size < 200 ? (int)size : 200, canvas);
    ck_assert_msg(is_identical(given, world), "[%s]: the world was changed",
                  show(world).chars);
    cell_list_free(&given);
    free(canvas);
}

int main(void) {
    TCase *const examples = tcase_create("examples");
    tcase_add_test(examples, the_glider_fills_a_view_of_three_by_three);
    tcase_add_test(examples, the_origin_is_the_top_left_cell);

    TCase *const edges = tcase_create("edges");
    tcase_add_test(edges, an_empty_world_is_all_dots);
    tcase_add_test(edges, a_view_of_one_cell_shows_that_cell);
    tcase_add_test(edges, a_view_may_have_no_lines_or_no_columns);
    tcase_add_test(edges,
                   each_cell_in_and_around_the_view_is_drawn_or_left_out);
    tcase_add_test(edges, a_view_may_lie_beyond_32_and_53_bits);
    tcase_add_test(edges, cells_far_outside_do_not_wrap_into_the_view);
    tcase_add_test(edges, every_world_of_three_by_three_cells_is_right);
    tcase_add_test(edges, a_view_may_be_larger_than_a_terminal);
    tcase_add_test(edges, a_world_may_hold_hundreds_of_cells);

    return run_suite("draw_world", examples, edges);
}
