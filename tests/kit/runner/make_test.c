/* The make targets, in a copy of the kit whose path has a space. */
#include "kit/kit.h"

static void copy_kit(void) {
    make_kit_copy();
    assert_status(in_kit("cd .. && mv kit 'my kit' && ln -s 'my kit' kit"), 0);
}

START_TEST(run_names_the_steps_it_needs_and_then_runs_them) {
    copy_kit();
    shell_result ran = in_kit("make run ARGS='-g 0'");
    ck_assert_int_ne(ran.status, 0);
    assert_contains(ran.output, "draw_world");
    assert_lacks(ran.output, "population");
    assert_contains(in_kit("make run ENGINE=fast").output,
                    "list, hash or bits");

    ran = in_kit("cp solutions/0[0-8]_*.c exercises && rm -r solutions && "
                 "echo 3o! > \"it's a line.rle\" && "
                 "make run PATTERN=\"it's a line.rle\" ARGS='-g 1 -p grid'");
    assert_status(ran, 0);
    assert_contains(ran.output, "O\nO\nO\n");
    ran = in_kit("truncate -s 0 build/mine/* build/obj/*/fast/build/mine/* && "
                 "make run PATTERN=blinker ARGS='-g 1 -p grid'");
    assert_contains(ran.output, "OOO\n");
    ran = in_kit("make run ENGINE=hash ARGS='-g 1'");
    ck_assert_int_ne(ran.status, 0);
    assert_contains(ran.output, "hashed_generation");

    /* It is the student's own code that draws. */
    ran = in_kit("sed -i \"s/'O'/'#'/\" exercises/07_draw_world.c && "
                 "make run ANYWAY=1 ARGS='-p grid'");
    assert_contains(ran.output, ".#.\n..#\n###\n");
}
END_TEST

/* The soup is large enough for several threads, which would share `kept`. */
START_TEST(a_static_variable_in_step_10_still_gives_the_right_cells) {
    copy_kit();
    const char *const soup = "--size 3000 -g 40 -p population";
    const shell_result ran =
        in_kit("cp solutions/07_*.c exercises && "
               "sed 's/const cell_word two_or_three =/static volatile "
               "cell_word kept; kept =/; s/two_or_three/kept/' "
               "solutions/10_bitwise_rule.c > exercises/10_bitwise_rule.c && "
               "grep -c kept exercises/10_* && "
               "make run ENGINE=bits PATTERN=random ARGS='%s'",
               soup);
    assert_status(ran, 0);
    assert_contains(ran.output, shell("build/life random %s", soup).output);
    assert_contains(in_kit("build/mine/life --help").output, "(default: 1;");

    /* Nor does a main or a plain helper get in the way, in any folder. */
    assert_contains(
        in_kit("cd exercises && for file in 07*.c 10*.c; do "
               "echo 'int main(void) { return 0; }' >> $file; done && "
               "echo 'int north(void) { return 1; }' >> 10*.c && "
               "echo 3o! > line && make run ENGINE=bits PATTERN=line "
               "ARGS='-g 1 -p grid'")
            .output,
        "O\nO\nO\n");
}
END_TEST

START_TEST(without_solutions_explain_works_and_life_says_why_not) {
    copy_kit();
    shell_result ran = in_kit("rm -r solutions && make life");
    ck_assert_int_ne(ran.status, 0);
    assert_contains(ran.output, "`make run` builds the same program");

    ran = in_kit("make explain PATTERN=blinker");
    assert_status(ran, 0);
    assert_contains(ran.output, "lists 24 cells, of which 15 differ");
    assert_contains(ran.output, "   -1  1  1  1\n    0  2  1  2\n"
                                "    1  3  2  3\n    2  2  1  2\n");
    assert_contains(ran.output, "    0  .  x  .\n    1  +  O  +\n");
    assert_contains(ran.output, "    0  .  .  .\n    1  O  O  O\n");
    ck_assert_str_eq(
        in_kit("make explain PATTERN=gosper-gun | awk 'length > 80'").output,
        "");
    assert_contains(
        in_kit("echo 38o! > wide; make explain PATTERN=wide").output,
        "wide: too large to draw");
}
END_TEST

START_TEST(life_does_without_its_libraries_until_they_appear) {
    copy_kit();
    const char *const gzipped =
        "build/life tests/kit/patterns/cases/gzipped.rle.gz -p population";
    assert_status(in_kit("make life PKG_CONFIG=false"), 0);
    assert_lacks(in_kit("ldd build/life").output, "ncurses");
    assert_contains(in_kit("%s", gzipped).output, "built without zlib");
    assert_contains(in_kit("build/life -g 1").output, "generation 1, pop");

    assert_status(in_kit("make life"), 0);
    assert_contains(in_kit("ldd build/life").output, "ncurses");
    ck_assert_str_eq(in_kit("%s", gzipped).output, "5\n");
    assert_lacks(in_kit("touch built && make life && "
                        "find build -type f -newer built")
                     .output,
                 "build/obj");
}
END_TEST

START_TEST(install_honors_destdir_and_prefix) {
    copy_kit();
    assert_status(in_kit("make install DESTDIR=\"$PWD/a stage\" PREFIX=/opt"),
                  0);
    ck_assert_str_eq(
        in_kit("find 'a stage' -type f | sort").output,
        "a stage/opt/bin/life\na stage/opt/share/man/man1/life.1\n");
    ck_assert_str_eq(
        in_kit("cd 'a stage' && opt/bin/life acorn -p population").output,
        "7\n");
    ck_assert_str_eq(in_kit("make uninstall DESTDIR='a stage' PREFIX=/opt && "
                            "find 'a stage' -type f")
                         .output,
                     "");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, run_names_the_steps_it_needs_and_then_runs_them);
    tcase_add_test(tests,
                   a_static_variable_in_step_10_still_gives_the_right_cells);
    tcase_add_test(tests,
                   without_solutions_explain_works_and_life_says_why_not);
    tcase_add_test(tests, life_does_without_its_libraries_until_they_appear);
    tcase_add_test(tests, install_honors_destdir_and_prefix);
}
