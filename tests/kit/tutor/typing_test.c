/* Commands as they are really typed: misspelt, or in another folder. */
#include "kit/tutor/student.h"

static const char *const near_misses[][2] = {
    {"tests", "test"},
    {"tset", "test"},
    {"TEST", "test"},
    {"my_tests", "my-tests"},
    {"my tests STEP=2", "my-tests STEP=2"},
    {"solutions", "solution"},
    {"test 03", "test STEP=03"},
    {"test03", "test STEP=03"},
    {"test STEP 3", "test STEP=3"},
    {"test STEP= 3", "test STEP=3"},
    {"reset frequencies", "reset STEP=03"},
    {"exercises/04_alive.c", "test STEP=04"},
    {"test step=01", "test STEP=01"},
    {"hint STPE=01", "hint STEP=01"},
    {"Step=01", "test STEP=01"},
    {"hint all", "hint ALL=1"},
    {"test cc=clang", "test CC=clang"},
    {"tset FROM=\"it's \\$x\"", "test FROM='it'\\''s $x'"},
    {"run glider", "run PATTERN=glider"},
    {"explain CELLS=0,0 0,1", "explain CELLS='0,0 0,1'"},
};

START_TEST(a_near_miss_gets_the_right_spelling_and_runs_nothing) {
    const shell_result run = shell("make -n %s", near_misses[_i][0]);
    assert_status(run, 2);
    assert_contains(
        run.output,
        path_of("Did you mean: make %s\n", near_misses[_i][1]).chars);
    assert_lacks(run.output, "build/");
}
END_TEST

static const char *const unused_options[][2] = {
    {"gradescope ADJUST=a.csv SEED=1",
     "ADJUST\nIt takes: OUT RUBRIC SEED STEP\n"},
    {"grade GRADEBOOK=a.csv", "GRADEBOOK\n"},
    {"grade SUBMISSIONS=a FROM=b", "FROM\n"},
    {"setup github SEED=1 IMAGE=a", "IMAGE SEED\n"},
    {"test PATTERN=glider", "PATTERN\n"},
    {"clean OUT=a", "OUT\nIt takes no options.\n"},
};

START_TEST(an_option_that_a_command_does_not_use_is_refused) {
    const shell_result run = shell("make -n %s", unused_options[_i][0]);
    assert_status(run, 2);
    assert_contains(run.output,
                    path_of("does not use: %s", unused_options[_i][1]).chars);
    assert_lacks(run.output, "build/");
}
END_TEST

START_TEST(only_a_typed_option_is_refused_in_any_folder) {
    assert_status(
        shell("export OUT=a ADJUST=Makefile NAME=c; make help SEED= && "
              "make -C exercises help"),
        0);
    assert_contains(shell("make -C exercises help OUT=a").output, "use: OUT\n");
}
END_TEST

/* Else an option that a program reads could never be given. */
START_TEST(every_option_that_a_program_reads_has_a_goal) {
    ck_assert_str_eq(
        shell("grep -rhoE '(option|option_path|tutor_switch)\\([^,]+, "
              "\"[A-Z_]+' harness | sed 's/.*\"//' | sort -u | while read -r "
              "name; do "
              "grep -qw $name harness/make/options.mk || echo $name; done")
            .output,
        "PREPARE\n");
}
END_TEST

START_TEST(a_word_that_is_near_nothing_leads_to_the_help) {
    const shell_result run = shell("make -n clean include");
    assert_contains(run.output,
                    "\"include\".\nTo list the commands: make help");
    assert_lacks(run.output, "rm -rf");
}
END_TEST

/* The misspelt goal at the end keeps the others from running. */
START_TEST(every_real_goal_and_other_peoples_variables_get_through) {
    const shell_result run =
        shell("make $(make -pq help | sed -n 's/^[.]PHONY://p') CC=cc "
              "CFLAGS=-g LFLAGS= FC=f77 V=1 AR=ar ASAN_OPTIONS= hlep");
    ck_assert(starts_with(run.output, "There is no command \"hlep\".\nDid"));
    assert_contains(run.output, " check-all ");
}
END_TEST

START_TEST(reports_give_paths_from_the_folder_where_make_was_typed) {
    make_kit_copy();
    write_step("01_num_occurrences", "int broken = ;");
    const shell_result inside = in_kit("cd exercises && make test STEP=1");
    assert_status(inside, 2);
    assert_contains(inside.output, "\n01_num_occurrences.c:6:");
    assert_contains(inside.output, " ../handouts/01_num_occurrences.md");
    assert_contains(
        in_kit("cd exercises/tests && make test STEP=1 FROM=..").output,
        "\n../01_num_occurrences.c:6:");

    assert_status(in_kit("cd exercises/tests && make reset STEP=1 > said && "
                         "! grep broken ../01* && eval $(grep ' cp ' said) && "
                         "grep broken ../01*"),
                  0);
}
END_TEST

START_TEST(paths_among_the_options_start_where_make_was_typed) {
    make_kit_copy();
    assert_status(in_kit("cd exercises && mkdir \"it's \\$x\" && "
                         "echo 'int other = ;' > \"it's \\$x/04_alive.c\""),
                  0);
    assert_contains(
        in_kit("cd exercises && make test STEP=4 FROM=\"it's \\$x\"").output,
        "int other");
    assert_status(in_kit("cd exercises && make test STEP=2 FROM=../solutions "
                         "&& make test STEP=2 FROM=solutions"),
                  0);
    assert_contains(in_kit("cd exercises/tests && echo 3o! > line.rle && "
                           "make explain PATTERN=line.rle")
                        .output,
                    "lists 24 cells");
    assert_contains(in_kit("cd exercises && make tests").output,
                    "Did you mean: make test\n");
    assert_contains(in_kit("cd exercises && make").output, "make my-tests");

    const shell_result packed = in_kit(
        "cd exercises && make submit OUT=mine.tgz > said && tar tzf mine.tgz");
    assert_contains(packed.output, "exercises/04_alive.c");
    assert_lacks(packed.output, "Makefile");
}
END_TEST

/* What the `nth` pattern of the editor's test task captures from `make test`.
 * The patterns keep to what sed and the editor read alike. */
static const char *matched(int nth, const char *captures) {
    return in_kit("pattern=$(sed -n 's/^ *\"regexp\": \"\\(.*\\)\",$/\\1/p' "
                  "../tasks.json | sed -n '%d{s/\\\\\\\\/\\\\/g;p;}'); "
                  "make test STEP=1 | sed -nE \"s#$pattern#%s#p\"",
                  nth, captures)
        .output;
}

START_TEST(the_editors_problem_matchers_find_the_places_in_reports) {
    make_kit_copy();
    ck_assert(file_copy(".vscode/tasks.json",
                        path_of("%s/tasks.json", scratch_folder()).chars));
    count_after("int x = ;");
    assert_contains(matched(1, "<\\1 \\2 \\5>"),
                    "<exercises/01_num_occurrences.c 7 error>");
    assert_contains(matched(2, "<\\1\\2 \\3>"),
                    "<A change to exercises/01_num_occurrences.c 7>");
    count_after("int unused;");
    assert_contains(matched(1, "<\\1 \\2 \\5>"),
                    "<exercises/01_num_occurrences.c 7 warning>");
    count_after("if (list.length > 1) abort();");
    assert_contains(matched(2, "<\\1\\2 \\3>"),
                    "<at:       exercises/01_num_occurrences.c 7>");
}
END_TEST

START_TEST(setup_installs_gdb_but_goes_on_without_it) {
    make_kit_copy();
    write_tool("dpkg-query", "for name in $MISSING; do case \"$*\" in "
                             "*\" $name\") exit 1; esac; done; "
                             "echo install ok installed");
    write_tool("apt-get", "echo \"$*\" >> ../apt.log; "
                          "case \"$*\" in *gdb) exit 100; esac");
    write_tool("id", "echo 0");
    const shell_result both =
        in_kit("MISSING='check gdb' " WITH_TOOLS "make setup");
    assert_status(both, 0);
    assert_contains(both.output, "Going on without gdb.");
    assert_contains(in_kit("cat ../apt.log").output, "recommends check gdb\n");
    assert_contains(in_kit("cat ../apt.log").output, "recommends check\n");
    assert_status(in_kit("MISSING=gdb " WITH_TOOLS "make setup debug -o debug"),
                  2);

    write_tool("id", "echo 1000");
    write_tool("sudo", "exit 1");
    const shell_result refused = in_kit("MISSING=gdb " WITH_TOOLS "make setup");
    assert_status(refused, 0);
    assert_contains(refused.output, "sudo apt-get install gdb\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, an_option_that_a_command_does_not_use_is_refused,
                        0, COUNT_OF(unused_options));
    tcase_add_test(tests, only_a_typed_option_is_refused_in_any_folder);
    tcase_add_test(tests, every_option_that_a_program_reads_has_a_goal);
    tcase_add_loop_test(tests,
                        a_near_miss_gets_the_right_spelling_and_runs_nothing, 0,
                        COUNT_OF(near_misses));
    tcase_add_test(tests, a_word_that_is_near_nothing_leads_to_the_help);
    tcase_add_test(tests,
                   every_real_goal_and_other_peoples_variables_get_through);
    tcase_add_test(tests,
                   reports_give_paths_from_the_folder_where_make_was_typed);
    tcase_add_test(tests, paths_among_the_options_start_where_make_was_typed);
    tcase_add_test(tests,
                   the_editors_problem_matchers_find_the_places_in_reports);
    tcase_add_test(tests, setup_installs_gdb_but_goes_on_without_it);
}
