/* make trace and make debug, as a student types them. */
#include "kit/tutor/student.h"

static void assert_fits_the_width(const char *output) {
    string_list lines = {0};
    strings_add_lines(&lines, output);
    for (size_t i = 0; i < lines.length; i++) {
        ck_assert_msg(strlen(lines.items[i]) <= 80, "too wide: %s",
                      lines.items[i]);
    }
    strings_free(&lines);
}

static const char *traced(const char *step) {
    const shell_result run = in_kit("make trace STEP=%s", step);
    assert_status(run, 0);
    assert_fits_the_width(run.output);
    assert_lacks(run.output, "0x");
    return run.output;
}

START_TEST(helpers_are_entered_and_earlier_steps_are_not_without_solutions) {
    make_kit_copy();
    solve("0[13]");
    assert_status(in_kit("rm -r solutions"), 0);
    const char *const output = traced("03");
    assert_contains(output, "03_frequencies.c: the first example\n");
    assert_contains(output, "| is_counted(pairs = &[], value = &(3,5), "
                            "equal = cells_equal)\n");
    assert_contains(output, " *out = [(3,5): 2, (2,0): 1]\n");
    assert_contains(output, "more rounds ...");
    assert_contains(output, "frequencies returned true.\n");
    assert_lacks(output, "| num_occurrences(");
}
END_TEST

/* GCC's own record of where `list` lies is wrong once UBSan is called. */
START_TEST(the_last_picture_shows_no_value_that_was_never_there) {
    make_kit_copy();
    write_step("01_num_occurrences",
               "size_t num_occurrences(slice list, const void *value) {\n"
               "    int big = 2147483640;\n"
               "    return big + (int)list.length;\n"
               "}");
    assert_contains(traced("01"), "A number overflowed");
    const char *const page = in_kit("cat build/trace/01.html").output;
    assert_contains(page, "[\"length\",{\"offset\":8,\"text\":\"10\"}]");
    assert_lacks(page, "[\"length\",{\"offset\":8,\"text\":\"0\"}]");
}
END_TEST

START_TEST(a_use_after_free_ends_the_trace_and_is_marked_on_the_page) {
    make_kit_copy();
    write_step("01_num_occurrences",
               "size_t num_occurrences(slice list, const void *value) {\n"
               "    size_t *n = malloc(2 * sizeof *n); /* </script> */\n"
               "    n[0] = 7;\n"
               "    printf(\"seven\\n\");\n"
               "    free(n);\n"
               "    return n[0];\n"
               "}");
    const char *const output = traced("01");
    assert_contains(output, "the call that fails\n");
    assert_contains(output, "n points at a new block of 16 bytes\n");
    assert_contains(output, " n[0] = 7\n");
    assert_contains(output, " prints \"seven\"\n");
    assert_contains(output, " n is dangling\n");
    assert_contains(output, "It stops at line 11. Use after free");

    const char *const page = in_kit("cat build/trace/01.html").output;
    assert_contains(page, "[1,1,{\"offset\":8,\"unset\":true}]");
    assert_contains(page, "\"at\":0,\"fault\":\"dangling\"");
    assert_contains(page, "\"size\":16,\"kind\":\"freed\"");
    assert_lacks(page, "</script> */");
    assert_lacks(page, "src=");
    assert_lacks(page, "href=");
}
END_TEST

START_TEST(a_long_call_is_left_to_run_on_to_its_fault) {
    make_kit_copy();
    count_after("int a[5000];\nfor (int i = 0; i <= 5000; i++) a[i] = i;");
    const char *const output = traced("01");
    assert_contains(output, "too long to follow");
    assert_contains(output, " i = 5000\n");
    assert_contains(output, "It stops at line 8. Out of bounds");
}
END_TEST

START_TEST(what_cannot_be_traced_gets_a_next_step) {
    make_kit_copy();
    const char *const stub = traced("04");
    assert_contains(stub,
                    "alive(world = &[(0,0) (0,1) (0,2)], pair = (1,1): 3)");
    assert_contains(stub, "It stops at the TODO on line");

    count_after("int broken");
    const shell_result broken = in_kit("make trace STEP=01");
    assert_status(broken, 2);
    assert_contains(broken.output, "error: ");
    assert_contains(broken.output, "nothing to trace until that is mended");

    const shell_result alone =
        in_kit("PATH=/nowhere $(make -n trace | sed -n 's/^exec //p')");
    assert_status(alone, 1);
    assert_contains(alone.output, "make setup trace");
}
END_TEST

START_TEST(debug_shows_contents_and_calls_the_provided_functions) {
    make_kit_copy();
    solve("05");
    const char *const output =
        in_kit("printf 'print pair_cell(pairs->items[1])\\nprint "
               "pairs->items[1]\\n"
               "print cells_as_slice(world)\\n"
               "print *pairs\\n' | make debug STEP=05")
            .output;
    assert_contains(output, "  world: [(-1,-1) (-1,0) (-1,1) (0,-1) ");
    assert_contains(output, "$1 = {x = -2, y = -1}\n");
    assert_contains(output, "  contents: (-2,-1): 2\n");
    assert_contains(output, "  contents: [(-1,-1) (-1,0) (-1,1) (0,-1) ");
    assert_contains(output, "  contents: [(-2,-2): 1, (-2,-1): 2, ");
}
END_TEST

/* With the program, the arguments and the script that launch.json names. */
START_TEST(the_editors_launch_stops_once_on_the_failing_call) {
    make_kit_copy();
    count_after("if (list.length >= 4) return 99;");
    const char *const launch = shell("cat .vscode/launch.json").output;
    assert_contains(launch, "/build/debug/runtime\"");
    assert_contains(launch, "[\"--no-fork\", \"<\", \"request\"]");
    assert_contains(launch, "/build/debug/start.gdb\"");
    const shell_result run = in_kit(
        "make debug-build STEP=01 && gdb -nx -batch -x build/debug/start.gdb "
        "-ex 'file build/debug/runtime' -ex 'run --no-fork < request' "
        "-ex 'print list.length'");
    assert_contains(run.output, "$1 = 4\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_last_picture_shows_no_value_that_was_never_there);
    tcase_add_test(
        tests, helpers_are_entered_and_earlier_steps_are_not_without_solutions);
    tcase_add_test(tests,
                   a_use_after_free_ends_the_trace_and_is_marked_on_the_page);
    tcase_add_test(tests, a_long_call_is_left_to_run_on_to_its_fault);
    tcase_add_test(tests, what_cannot_be_traced_gets_a_next_step);
    tcase_add_test(tests,
                   debug_shows_contents_and_calls_the_provided_functions);
    tcase_add_test(tests, the_editors_launch_stops_once_on_the_failing_call);
}
