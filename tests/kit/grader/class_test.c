#include "kit/grader/support.h"

#include <stdlib.h>
#include <unistd.h>

#define BROKEN_STEP "#include \"life.h\"\nthis is not C\n"

static void hand_in(const char *who, const char *contents) {
    scratch_file(path_of("class/%s/" STEP_FILE, who).chars, contents);
}

static void hand_in_copy(const char *from, const char *as) {
    ck_assert(
        file_copy(from, path_of("%s/class/%s", scratch_folder(), as).chars));
}

static points step_total(const char *slug, size_t step) {
    return sum_of_parts(result_of(slug)->card.steps[step].earned);
}

START_TEST(scores_are_what_the_work_deserves) {
    hand_in("right", RIGHT_STEP);
    hand_in("always_true", STEP_RETURNING("true"));
    hand_in("always_false", STEP_RETURNING("false"));
    hand_in("broken", BROKEN_STEP);
    hand_in_copy("solutions/04_alive.c", "broken/04_alive.c");
    hand_in("leaky", "#include <stdlib.h>\n" STEP_RETURNING(
                         "malloc(1) != NULL && " RIGHT_ANSWER));
    hand_in_copy(STUBS_FOLDER "/" STEP_FILE, "stubs/" STEP_FILE);
    hand_in_copy(STUBS_FOLDER "/tests/" STEP_TESTS, "stubs/" STEP_TESTS);
    hand_in_copy("solutions/mistakes/02_count_pair_less/y_first.c",
                 "y_first/" STEP_FILE);
    assert_status(grade_class_with("STEP=02,04"), 0);

    ck_assert_int_eq(total_of("right"), 450);
    ck_assert_int_eq(total_of("leaky"), 400);
    ck_assert_int_eq(total_of("stubs"), 0);
    ck_assert_int_le(total_of("always_true"), 25);
    ck_assert_int_le(total_of("always_false"), 25);
    ck_assert_int_eq(step_total("broken", 0), 0);
    ck_assert_int_eq(step_total("broken", 1), 900);
    ck_assert(total_of("y_first") > 90 && total_of("y_first") <= 360);
    assert_contains(
        scratch_text("out/grades.csv"),
        "\nright,4.5,15,,,ok,,feedback/right.txt,4.5,0,4.5,0,0,,,,,\n");
    assert_contains(scratch_text("out/feedback/broken.txt"), STEP_FILE ":2:");
    assert_contains(scratch_text("out/feedback/y_first.txt"),
                    "count_pair_less(");
    assert_lacks(shell("cat %s/out/feedback/*", scratch_folder()).output,
                 "424242");
}
END_TEST

#define OWN_TEST(body)                                                         \
    "#include \"life/testing.h\"\nSTART_TEST(t) {"                             \
    "const posn cells[] = {{1, 1}, {1, 1}};"                                   \
    "const count_pair a = {&cells[0], 1}, b = {&cells[1], 2};" body            \
    "} END_TEST\nvoid add_my_tests(TCase *tests) { tcase_add_test(tests, t); " \
    "}\n"

START_TEST(own_tests_earn_by_the_mistakes_that_they_catch) {
    scratch_file("class/sharp/" STEP_TESTS,
                 OWN_TEST("ck_assert(!count_pair_less(a, b));"));
    scratch_file("class/idle/" STEP_TESTS, OWN_TEST("count_pair_less(a, b);"));
    scratch_file("class/wrong/" STEP_TESTS,
                 OWN_TEST("ck_assert(count_pair_less(a, b));"));
    assert_status(grade_class_with(""), 0);
    const tally caught = result_of("sharp")->card.steps[0].tests.caught;
    ck_assert(caught.passed > 0 && caught.passed < caught.total);
    ck_assert_int_eq(total_of("sharp"), 50 * caught.passed / caught.total);
    ck_assert_int_eq(total_of("idle"), 0);
    ck_assert_int_eq(total_of("wrong"), 0);
}
END_TEST

START_TEST(a_rerun_judges_only_what_changed) {
    hand_in("ada", RIGHT_STEP);
    hand_in("bo", BROKEN_STEP);
    hand_in("cy", BROKEN_STEP);
    assert_contains(grade_class_with("").output, "Judged 3; 0 unchanged");
    const char *const first = scratch_text("out/grades.csv");
    assert_contains(grade_class_with("").output, "Judged 0; 3 unchanged");
    ck_assert_str_eq(scratch_text("out/grades.csv"), first);

    const path sevens = scratch_file("new.ini", "examples = 7\n");
    hand_in("bo", BROKEN_STEP "still not\n");
    remove_tree(in_scratch("class/cy").chars);
    assert_contains(
        grade_class_with(path_of("RUBRIC=%s", sevens.chars).chars).output,
        "Judged 1; 2 unchanged");
    assert_contains(scratch_text("out/grades.csv"), "\nada,7,7,");
    ck_assert_str_eq(scratch_text("out/changes.txt"),
                     "ada: was 4.5 of 5, now 7 of 7\n"
                     "bo: was 0 of 5, now 0 of 7\n"
                     "cy: was 0 of 5, now 0 of 7\n");

    scratch_file("out/students/bo.json", "{\"format\": \"life-stu");
    assert_contains(
        grade_class_with(path_of("RUBRIC=%s", sevens.chars).chars).output,
        "Judged 0; 3 unchanged");
    assert_contains(grade_class_with("SEED=2").output, "Judged 3; 0 unchanged");
}
END_TEST

START_TEST(a_students_header_is_graded_and_a_change_to_it_is_noticed) {
    hand_in("ada", "#include \"mine.h\"\n" STEP_RETURNING("MINE"));
    scratch_file("class/ada/mine.h", "#define MINE " RIGHT_ANSWER "\n");
    scratch_file("class/ada/life.h", "#error not ours\n");
    assert_status(grade_class_with(""), 0);
    ck_assert_int_eq(total_of("ada"), 450);
    scratch_file("class/ada/mine.h", "\nthis is not C\n");
    assert_contains(grade_class_with(rubric_with_slip("off").chars).output,
                    "was 4.5 of 5, now 0 of 5");
    assert_contains(scratch_text("out/report.html"),
                    "<mark>  2  this is not C</mark>");
}
END_TEST

START_TEST(a_killed_run_resumes) {
    hand_in("ada", BROKEN_STEP);
    hand_in("bo", RIGHT_STEP);
    hand_in("cy", RIGHT_STEP);
    shell("top=%s; TMPDIR=$top build/grader grade-class JOBS=1 STEP=02 "
          "SEED=424242 SUBMISSIONS=$top/class OUT=$top/out %s & "
          "until [ -e $top/out/students/ada.json ] || ! kill -0 $!; do "
          "sleep 0.01; done; kill -KILL $!; wait",
          scratch_folder(), sandbox_if_need_be());
    ck_assert(!file_exists(in_scratch("out/grades.csv").chars));
    const shell_result resumed = grade_class_with("");
    assert_status(resumed, 0);
    assert_lacks(resumed.output, " 0 unchanged");
    ck_assert_int_eq(total_of("cy"), 450);
}
END_TEST

START_TEST(shards_under_gnu_parallel_merge_into_the_same_grades) {
    for (char name[] = "a"; *name < 'g'; ++*name) {
        hand_in(name, *name == 'c' ? RIGHT_STEP : BROKEN_STEP);
    }
    const char *const top = scratch_folder();
    assert_status(grade_class_with(""), 0);
    assert_status(
        shell("HOME=%s parallel --will-cite make grade STEP=02 JOBS=1 "
              "SEED=424242 SUBMISSIONS=%s/class OUT=%s/split "
              "SHARD={}/3 %s ::: 1 2 3",
              top, top, top, sandbox_if_need_be()),
        0);
    assert_status(shell("make grade-merge OUT=%s/split", top), 0);
    ck_assert_str_eq(scratch_text("split/grades.csv"),
                     scratch_text("out/grades.csv"));
    assert_status(shell("diff -r %s/split/students %s/out/students", top, top),
                  0);

    assert_contains(shell("sed -i s/424242/1/ %s/split/shard-3-of-3/run.json; "
                          "make grade-merge OUT=%s/split",
                          top, top)
                        .output,
                    "different seed");
    remove_tree(in_scratch("split/shard-2-of-3").chars);
    assert_contains(shell("make grade-merge OUT=%s/split", top).output,
                    "Grade with SHARD=2/3");
}
END_TEST

START_TEST(hidden_tests_count_and_stay_hidden_and_the_seed_is_kept) {
    make_kit_copy();
    const path grade =
        path_of("cd %s/kit && make grade STEP=02 SUBMISSIONS=../class %s",
                scratch_folder(), sandbox_if_need_be());
    hand_in("ada", STEP_RETURNING("pair_cell(a).x != 777123 && " RIGHT_ANSWER));
    scratch_file("kit/tests/hidden/" STEP_TESTS, HIDDEN_TEST("false"));
    assert_contains(shell("%s OUT=../other", grade.chars).output,
                    "solutions/ itself does not pass");
    ck_assert(!file_exists(in_scratch("other/grades.csv").chars));

    scratch_file("kit/tests/hidden/" STEP_TESTS, HIDDEN_TEST("true"));
    assert_status(shell("%s OUT=../out", grade.chars), 0);
    ck_assert(total_of("ada") > 300 && total_of("ada") < 450);
    /* An edit may quote her own 777123, but nothing names the other cell. */
    assert_lacks(scratch_text("out/feedback/ada.txt"), "(777123,");
    assert_lacks(scratch_text("out/feedback/ada.txt"), "777124");
    assert_lacks(scratch_text("out/feedback/ada.txt"), "secret");
    ck_assert_str_eq(scratch_text("out/seed"), scratch_text("other/seed"));
    ck_assert_str_eq(scratch_text("out/seed"),
                     scratch_text("kit/.grading-seed"));
}
END_TEST

/* A stand-in for Valgrind, which works until the file "broken" appears. */
START_TEST(a_fault_of_the_host_is_never_a_zero) {
    const char *const top = scratch_folder();
    hand_in("ada", BROKEN_STEP);
    assert_status(shell("cd %s && mkdir bin && printf '#!/bin/sh\\n[ -e "
                        "%s/broken ] && exit 1\\nexec %%s \"$@\"\\n' "
                        "\"$(command -v valgrind)\" > bin/valgrind && "
                        "chmod 755 bin/valgrind",
                        top, top),
                  0);
    setenv("PATH", path_of("%s/bin:%s", top, getenv("PATH")).chars, true);
    assert_status(grade_class_with("SANDBOX=none"), 0);

    hand_in("bo", RIGHT_STEP);
    /* It does not compile, so only the search needs Valgrind. */
    hand_in("cy",
            "#include \"life.h\"\n" STEP_START "return " RIGHT_ANSWER "\n}\n");
    const path broken = scratch_file("broken", "");
    const shell_result failed = grade_class_with("SANDBOX=none");
    assert_status(failed, 1);
    assert_contains(failed.output, "bo: NOT GRADED");
    assert_contains(failed.output, "cy: NOT GRADED");
    assert_contains(scratch_text("out/grades.csv"), "\nbo,,5,,,fault,");

    remove_tree(broken.chars);
    assert_contains(grade_class_with("SANDBOX=none").output, "Judged 2; 1 un");
    assert_contains(scratch_text("out/changes.txt"),
                    "cy: was no grade, now 3.6 of 5\n");
    ck_assert_int_eq(total_of("bo"), 450);
}
END_TEST

/* The kernel does this to a process when the machine is short of memory. */
START_TEST(a_run_that_is_killed_once_is_tried_again) {
    const path marked = path_of(
        "#include <signal.h>\n#include <stdio.h>\n#define ONCE \"%s\"\n%s",
        scratch_file("once", "").chars,
        STEP_RETURNING("(remove(ONCE) || raise(SIGKILL)) && " RIGHT_ANSWER));
    hand_in("ada", marked.chars);
    assert_status(grade_class_with("SANDBOX=none"), 0);
    ck_assert(!file_exists(in_scratch("once").chars));
    ck_assert_int_eq(total_of("ada"), 450);
}
END_TEST

/* A stand-in for bubblewrap refuses, as it would in most containers. */
START_TEST(without_namespaces_it_falls_back_or_refuses) {
    const char *const top = scratch_folder();
    hand_in("ada", BROKEN_STEP);
    scratch_file("bin/bwrap", "#!/bin/sh\necho no namespaces >&2; exit 1\n");
    const shell_result ran = shell(
        "chmod -R a+rx %s/bin; PATH=%s/bin:$PATH build/grader grade-class "
        "STEP=02 SEED=1 SUBMISSIONS=%s/class OUT=%s/out",
        top, top, top, top);
    if (geteuid() == 0 && sandbox_is_offered(SANDBOX_USER)) {
        assert_status(ran, 0);
        ck_assert_str_eq(result_of("ada")->sandbox, "user");
    } else {
        assert_status(ran, 1);
        assert_contains(ran.output, "namespaces: no namespaces");
        assert_contains(ran.output, "SANDBOX=none");
    }
}
END_TEST

static const char *const bad_options[][2] = {
    {"SUBMISSIONS=nowhere", "Cannot find SUBMISSIONS=nowhere"},
    {"SHARD=0/4", "SHARD takes"},
    {"JOBS=many", "JOBS takes a whole number"},
    {"SEED=-1", "SEED takes a whole number"},
    {"STEP=77", "There is no step \"77\""},
    {"SANDBOX=jail", "SANDBOX takes"},
    {"RUBRIC=nowhere", "Cannot read the rubric nowhere"},
    {"GRADEBOOK=nowhere", "Cannot read nowhere"},
    {"ADD=late.zip", "ADD takes yes or no"},
    {"ADJUST=nowhere", "Cannot find ADJUST=nowhere"},
    {"SHARD=1/2 ADD=yes", "A shard takes no ADJUST or ADD"},
    {"OUT=$CLASS/out", "lies inside SUBMISSIONS"},
};

START_TEST(a_bad_option_is_named) {
    hand_in("ada", BROKEN_STEP);
    setenv("CLASS", in_scratch("class").chars, true);
    const shell_result ran = grade_class_with(bad_options[_i][0]);
    assert_status(ran, 1);
    assert_contains(ran.output, bad_options[_i][1]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, scores_are_what_the_work_deserves);
    tcase_add_test(tests, own_tests_earn_by_the_mistakes_that_they_catch);
    tcase_add_test(tests, a_rerun_judges_only_what_changed);
    tcase_add_test(tests, a_killed_run_resumes);
    tcase_add_test(tests, shards_under_gnu_parallel_merge_into_the_same_grades);
    tcase_add_test(tests,
                   hidden_tests_count_and_stay_hidden_and_the_seed_is_kept);
    tcase_add_test(tests, a_fault_of_the_host_is_never_a_zero);
    tcase_add_test(tests, a_run_that_is_killed_once_is_tried_again);
    tcase_add_test(tests, without_namespaces_it_falls_back_or_refuses);
    tcase_add_test(root_tests, without_namespaces_it_falls_back_or_refuses);
    tcase_add_loop_test(tests, a_bad_option_is_named, 0, COUNT_OF(bad_options));
    tcase_add_test(tests,
                   a_students_header_is_graded_and_a_change_to_it_is_noticed);
}
