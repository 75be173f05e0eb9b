/* The make targets, in a copy of the kit whose path has a space. */
#include "kit/kit.h"

#define IN_COPY "cd '%s/my kit' && "

/* The copy's exercises are the stubs. Finished objects come along, to save
 * compiling them again. */
static void copy_kit(void) {
    assert_status(
        shell("copy='%s/my kit'; mkdir -p \"$copy/exercises\" && "
              "cp -pR Makefile harness include solutions tests \"$copy\" && "
              "cp harness/course/stubs/[0-9]*.c \"$copy/exercises\" && "
              "{ find build/obj -path '*/fast/harness/*.o' -o -path "
              "'*/fast/solutions/*.o' -o -path '*/optional/*'; "
              "find build/tutor -type f; } | grep -v '[.][0-9]' | "
              "tar cf - -T - | tar xf - -C \"$copy\"",
              scratch_folder()),
        0);
}

static shell_result in_copy(const char *line) {
    return shell(IN_COPY "%s", scratch_folder(), line);
}

START_TEST(run_names_the_steps_it_needs_and_then_runs_them) {
    copy_kit();
    shell_result ran = in_copy("make run ARGS='-g 0'");
    ck_assert_int_ne(ran.status, 0);
    assert_contains(ran.output, "draw_world");
    assert_lacks(ran.output, "population");
    assert_contains(in_copy("make run ENGINE=fast").output,
                    "list, hash or bits");

    ran = in_copy("cp solutions/0[0-8]_*.c exercises && rm -r solutions && "
                  "echo 3o! > \"it's a line.rle\" && "
                  "make run PATTERN=\"it's a line.rle\" ARGS='-g 1 -p grid'");
    assert_status(ran, 0);
    assert_contains(ran.output, "O\nO\nO\n");
    ran = in_copy("make run ENGINE=hash ARGS='-g 1'");
    ck_assert_int_ne(ran.status, 0);
    assert_contains(ran.output, "hashed_generation");

    /* It is the student's own code that draws. */
    ran = in_copy("sed -i \"s/'O'/'#'/\" exercises/07_draw_world.c && "
                  "make run ANYWAY=1 ARGS='-p grid'");
    assert_contains(ran.output, ".#.\n..#\n###\n");
}
END_TEST

START_TEST(without_solutions_explain_works_and_life_says_why_not) {
    copy_kit();
    shell_result ran = in_copy("rm -r solutions && make life");
    ck_assert_int_ne(ran.status, 0);
    assert_contains(ran.output, "`make run` builds the same program");

    ran = in_copy("make explain PATTERN=blinker");
    assert_status(ran, 0);
    assert_contains(ran.output, "lists 24 cells, of which 15 differ");
    assert_contains(ran.output, "   -1  1  1  1\n    0  2  1  2\n"
                                "    1  3  2  3\n    2  2  1  2\n");
    assert_contains(ran.output, "    0  .  x  .\n    1  +  O  +\n");
    assert_contains(ran.output, "    0  .  .  .\n    1  O  O  O\n");
    ck_assert_str_eq(
        in_copy("make explain PATTERN=gosper-gun | awk 'length > 80'").output,
        "");
    assert_contains(
        in_copy("echo 38o! > wide; make explain PATTERN=wide").output,
        "wide: too large to draw");
}
END_TEST

START_TEST(life_does_without_its_libraries_until_they_appear) {
    copy_kit();
    const char *const gzipped =
        "build/life tests/patterns/cases/gzipped.rle.gz -p population";
    assert_status(in_copy("make life PKG_CONFIG=false"), 0);
    assert_lacks(in_copy("ldd build/life").output, "ncurses");
    assert_contains(in_copy(gzipped).output, "built without zlib");
    assert_contains(in_copy("build/life -g 1").output, "generation 1, pop");

    assert_status(in_copy("make life"), 0);
    assert_contains(in_copy("ldd build/life").output, "ncurses");
    ck_assert_str_eq(in_copy(gzipped).output, "5\n");
    assert_lacks(in_copy("touch built && make life && "
                         "find build -type f -newer built")
                     .output,
                 "build/obj");
}
END_TEST

START_TEST(install_honors_destdir_and_prefix) {
    copy_kit();
    assert_status(in_copy("make install DESTDIR=\"$PWD/a stage\" PREFIX=/opt"),
                  0);
    ck_assert_str_eq(
        in_copy("find 'a stage' -type f | sort").output,
        "a stage/opt/bin/life\na stage/opt/share/man/man1/life.1\n");
    ck_assert_str_eq(
        in_copy("cd 'a stage' && opt/bin/life acorn -p population").output,
        "7\n");
    ck_assert_str_eq(in_copy("make uninstall DESTDIR='a stage' PREFIX=/opt && "
                             "find 'a stage' -type f")
                         .output,
                     "");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, run_names_the_steps_it_needs_and_then_runs_them);
    tcase_add_test(tests,
                   without_solutions_explain_works_and_life_says_why_not);
    tcase_add_test(tests, life_does_without_its_libraries_until_they_appear);
    tcase_add_test(tests, install_honors_destdir_and_prefix);
}
