/* make explain, on typed cells and for several generations. */
#include "kit/kit.h"

static const char *const blinkers[] = {
    "(-1,0) (-1,1) (-1,2)",
    "-1,0 -1,1 -1,2",
    "{-1, 0}, {-1, 1}, {-1, 2}",
    "[(-1,0) (-1,1) (-1,2)]",
    "[[-1, 0], [-1, 1], [-1, 2]]",
    "{(posn){-1, 0}, (posn){-1, +1}, (posn){-1, 2},}",
    " ( -1 , 0 )(-1,1),(-1 2) (-1,2) ",
    "-1 0; -1 1; -1 2",
    "-1 0, -1 1, -1 2",
    "-1, 0\r\n-1, 1\r\n-1, 2\r\n",
    "(\u22121,0)\u00a0(\u22121,1) (\u20131,2)",
};

START_TEST(cells_are_read_however_they_are_typed) {
    const shell_result ran = shell("build/explain 'CELLS=%s'", blinkers[_i]);
    assert_status(ran, 0);
    assert_contains(ran.output, "The world: 3 live cells");
    ck_assert(ends_with(ran.output, "\n   (-2,1) (-1,1) (0,1)\n"));
}
END_TEST

static const char *const refused[][2] = {
    {"CELLS='0,0 7'", "the x of 7 has no y"},
    {"CELLS='(3) (4)'", "the x of 3 has no y"},
    {"CELLS='(0,0,1) (1,1,0)'", "a cell is two numbers"},
    {"CELLS='0 1,2 3'", "whether 1 is an x or a y"},
    {"CELLS='0.5,1'", "\"0.5\" is not a whole number"},
    {"CELLS=glider", "\"glider\" is not a whole number"},
    {"CELLS='[]'", "there is no cell"},
    {"CELLS=99999999999999999999,0", "too far from 0"},
    {"CELLS='0,0 -4000000000000000000,0'", "too large to draw"},
    {"CELLS=0,0 glider", "PATTERN or CELLS, not both"},
    {"GENERATIONS=0", "from 1 to 100"},
    {"GENERATIONS=two", "takes a whole number"},
    {"gosper-gun GENERATIONS=100 > /dev/null", "it has grown too large"},
};

START_TEST(what_cannot_be_explained_is_refused_with_its_cause) {
    const shell_result ran = shell("build/explain %s", refused[_i][0]);
    ck_assert_int_gt(ran.status, 0);
    assert_contains(ran.output, refused[_i][1]);
}
END_TEST

START_TEST(each_generation_starts_from_the_last) {
    const shell_result glider = shell(
        "make explain CELLS='(1,0) (2,1) (0,2) (1,2) (2,2)' GENERATIONS=4");
    assert_contains(glider.output, "From generation 3 to 4");
    ck_assert(ends_with(glider.output, " (1,3) (2,1) (2,3) (3,2) (3,3)\n"));

    const shell_result lonely = shell("build/explain CELLS=0,0 GENERATIONS=9");
    assert_contains(lonely.output, "No cell is left");
    assert_lacks(lonely.output, "1 to 2");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, cells_are_read_however_they_are_typed, 0,
                        COUNT_OF(blinkers));
    tcase_add_loop_test(tests,
                        what_cannot_be_explained_is_refused_with_its_cause, 0,
                        COUNT_OF(refused));
    tcase_add_test(tests, each_generation_starts_from_the_last);
}
