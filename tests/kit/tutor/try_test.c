/* make try. */
#include "course/steps.h"
#include "kit/tutor/student.h"

/* The main is all on line 7. */
static void write_main(const char *body) {
    write_step("02_count_pair_less",
               path_of("bool count_pair_less(count_pair a, count_pair b) { "
                       "TODO(a, b); }\nint main(void) { %s }\n",
                       body)
                   .chars);
}

/* Runs make try in that folder, and then pastes what it says to type into a
 * shell. The result holds both outputs, with "pasted:" between them. */
static shell_result try_and_paste(const char *folder) {
    return in_kit("cd %s && make try < /dev/null 2>&1 | tee said && "
                  "sed -n '/by hand.*:$/,$s/^  //p' said > typed && "
                  "echo pasted: && sh -e typed < /dev/null",
                  folder);
}

/* The handouts' worked examples. */
static const char *const starter_results[] = {
    "(0,0) (0,1) (0,2) (1,0) (1,2) (2,0) (2,1) (2,2)\n",
    "returned 3\n",
    "returned true\n",
    "(3,5): 2, (2,0): 1, (8,9): 2\n",
    "returned true\n",
    "(1,1): 2, (2,0): 3\n",
    "(-1,1)",
    ".O.\n..O\nOOO\n",
    "generation 4:",
    "(-1,1)",
    "is 1\n",
};

/* Pastes the starter that `make try` offers at the end of the step's file. */
static void paste_starter(const char *stem) {
    assert_status(in_kit("make try STEP=%s | sed '1d;$d' > main && "
                         "cat main >> exercises/%s.c",
                         stem, stem),
                  0);
}

START_TEST(every_starter_compiles_cleanly_and_runs_its_example) {
    course all;
    ck_assert(course_load(&all, &(text){0}));
    solve("");
    assert_status(in_kit("mkdir objects && cd objects && cc -c -I../include "
                         "../solutions/*.c ../harness/lists/*.c && "
                         "ar rc all.a *.o"),
                  0);
    for (size_t i = 0; i < COUNT_OF(starter_results); i++) {
        paste_starter(all.steps[i].stem);
        const shell_result run =
            in_kit("cc -Wall -Wextra -Werror -fsanitize=address -Iinclude "
                   "exercises/%s.c objects/all.a && ./a.out",
                   all.steps[i].stem);
        assert_status(run, 0);
        assert_contains(run.output, starter_results[i]);
    }
}
END_TEST

START_TEST(an_added_step_gets_a_plain_starter) {
    assert_status(
        in_kit("printf '/* @step 11_size points=1 */\\nint size(void);"
               "\\n' > added && sed -i '/^cell_word bitwise_rule/r "
               "added' include/life/steps.h"),
        0);
    write_step("11_size", "int size(void) { return 0; } /* main() */\n");
    paste_starter("11_size");
    assert_contains(
        in_kit("cc -Wall -Werror -Iinclude exercises/11*.c && ./a.out").output,
        "Nothing calls size yet.");
}
END_TEST

START_TEST(it_passes_input_in_and_all_output_and_the_status_out) {
    write_main("int n = 0; if (scanf(\"%d\", &n) != 1) return 9; "
               "for (int i = 1; i <= n; i++) printf(\"%d\\n\", i); "
               "fprintf(stderr, \"last\"); return 3;");
    const shell_result run = in_kit("echo 5000 | make try");
    assert_status(run, 2);
    assert_contains(run.output, "\n1\n2\n");
    assert_contains(run.output, "\n5000\nlast\n\nIt ended with status 3");
    assert_lacks(run.output, "did not finish");
}
END_TEST

static const char *const faults[][2] = {
    {"int x = ;", "It does not compile"},
    {"int absent(void); return absent();", "absent is declared, but never"},
    {"int *p = malloc(4); free(p); return *p;", "Use after free"},
    {"cell_list c = {0}; world_block(&c);", "Memory leak"},
    {"count_pair p = {0}; count_pair_less(p, p);", "is still to do"},
    {"for (;;) printf(\"%9999d\", 1);", "It had printed 8 MB"},
};

START_TEST(a_fault_is_told_in_plain_words) {
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        write_main(faults[i][0]);
        const char *const end = in_kit("make try 2>&1 | tail -n 22").output;
        assert_contains(end, faults[i][1]);
        assert_contains(end, "Error 1");
        assert_lacks(end, "Sanitizer");
        if (strstr(faults[i][0], "absent") == NULL) {
            assert_contains(end, "02_count_pair_less.c:");
        }
    }
}
END_TEST

START_TEST(valgrind_sees_the_same_input_and_its_command_is_shown) {
    write_main("int *p = malloc(4); if (getchar() != 'y' && *p) puts(\"?\"); "
               "free(p);");
    assert_status(in_kit("echo y | make try"), 0);
    const shell_result run = try_and_paste(".");
    assert_contains(run.output, "An uninitialised value was used.");
    assert_contains(strstr(run.output, "pasted:"),
                    "depends on uninitialised value");
}
END_TEST

START_TEST(an_endless_loop_is_stopped_at_its_line) {
    write_main("for (volatile unsigned i = 0;; i++) {}");
    const shell_result run = in_kit("make tutor && ulimit -S -t 1 && make try");
    assert_contains(run.output, "an endless loop");
    assert_contains(run.output, "02_count_pair_less.c:7:");
    assert_lacks(run.output, "make trace");
}
END_TEST

START_TEST(ctrl_c_ends_it_and_says_where_it_was) {
    write_main("printf(\"waiting\"); kill(getppid(), 2); sleep(20);");
    assert_status(in_kit("sed -i '1a #include <signal.h>' exercises/02*"), 0);
    const shell_result run = in_kit("make try");
    assert_contains(run.output, "waiting\n\nYou stopped it with Ctrl-C.\n"
                                "at:       exercises/02_count_pair_less.c:8:");
    ck_assert_str_eq(in_kit("ls build/scratch").output, "");
}
END_TEST

START_TEST(mains_and_helpers_of_one_name_work_together_even_by_hand) {
    solve("0[13]");
    paste_starter("01_num_occurrences");
    paste_starter("03_frequencies");
    assert_status(in_kit("echo 'int helper(void) { return 1; }' | "
                         "tee -a exercises/01* >> exercises/03* && "
                         "touch -t 200001010000 exercises/01* && "
                         "rm -r solutions"),
                  0);
    const shell_result run = try_and_paste("exercises/tests");
    assert_status(run, 0);
    assert_contains(run.output, "2 files have a main");
    assert_contains(run.output, "(8,9): 2\n\nIt ended with status 0.");
    assert_contains(run.output,
                    path_of("pasted:\nfrequencies returned true, with:\n%s",
                            starter_results[3])
                        .chars);
}
END_TEST

START_TEST(the_reference_stands_in_for_a_step_that_is_not_done) {
    solve("03");
    paste_starter("03_frequencies");
    const shell_result run = in_kit("make try");
    assert_contains(run.output, "Your 01_num_occurrences is not done");
    assert_contains(run.output, starter_results[3]);
    assert_contains(in_kit("rm -r solutions; make try").output,
                    "num_occurrences is still to do");
}
END_TEST

START_TEST(a_main_changes_no_verdict_and_no_grade) {
    solve("02");
    const char *const before = in_kit("make grade STEP=2").output;
    paste_starter("02_count_pair_less");
    ck_assert_str_eq(in_kit("make grade STEP=2").output, before);
    assert_status(in_kit("make my-tests STEP=2"), 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_kit_copy, NULL);
    tcase_add_test(tests, every_starter_compiles_cleanly_and_runs_its_example);
    tcase_add_test(tests, an_added_step_gets_a_plain_starter);
    tcase_add_test(tests, it_passes_input_in_and_all_output_and_the_status_out);
    tcase_add_test(tests, a_fault_is_told_in_plain_words);
    tcase_add_test(tests,
                   valgrind_sees_the_same_input_and_its_command_is_shown);
    tcase_add_test(tests, an_endless_loop_is_stopped_at_its_line);
    tcase_add_test(tests, ctrl_c_ends_it_and_says_where_it_was);
    tcase_add_test(tests,
                   mains_and_helpers_of_one_name_work_together_even_by_hand);
    tcase_add_test(tests, the_reference_stands_in_for_a_step_that_is_not_done);
    tcase_add_test(tests, a_main_changes_no_verdict_and_no_grade);
}
