/* A fault of the machine is never the student's, and is never remembered. */
#include "kit/tutor/student.h"

#define ANSWER "exercises/02_count_pair_less.c"

/* -B makes GCC take its parts from there. Each dies while the file is there. */
START_TEST(a_tool_that_is_killed_costs_nothing) {
    static const char *const parts[] = {"cc1", "as", "collect2"};
    solve("02");
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        write_tool(
            parts[i],
            path_of("mark=%s/%s\nrm $mark.once 2> /dev/null && kill -KILL "
                    "$$\ntest -e $mark.always && kill -KILL $$\nexec %s \"$@\"",
                    scratch_folder(), parts[i],
                    shell("printf %%s $(command -v $(gcc -print-prog-name=%s))",
                          parts[i])
                        .output)
                .chars);
    }
    const path with = path_of("export CPPFLAGS=-B%s/bin; ", scratch_folder());
    assert_status(in_kit("%s make test STEP=2 && make build/score", with.chars),
                  0);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        assert_status(in_kit("%s echo >> " ANSWER "; touch ../%s.once; make "
                             "test STEP=2 && test ! -e ../%s.once",
                             with.chars, parts[i], parts[i]),
                      0);
        assert_contains(in_kit("%s touch ../%s.once; make grade STEP=2",
                               with.chars, parts[i])
                            .output,
                        "Total: 4.5 of");

        const shell_result broken =
            in_kit("%s echo >> " ANSWER "; touch ../%s.always; make test "
                   "STEP=2; make grade STEP=2",
                   with.chars, parts[i]);
        ck_assert_str_eq(state_in(broken.output, "02_"), "not judged");
        assert_contains(broken.output, "There is no total");
        assert_status(in_kit("%s rm ../%s.always; make test STEP=2", with.chars,
                             parts[i]),
                      0);
    }
}
END_TEST

/* In a mount namespace of its own, with a small disk for the grader to work on.
 */
START_TEST(a_full_disk_is_never_a_zero_and_a_rerun_repairs_it) {
    if (in_kit("unshare -m true").status != 0) {
        count_as_skipped();
        return;
    }
    static const unsigned kilobytes[] = {16, 100, 300, 1024};
    const char *const grade =
        "make grade STEP=2 SUBMISSIONS=exercises OUT=../out SEED=1";
    solve("02");
    assert_status(in_kit("mkdir ../small; %s", grade), 0);
    for (size_t i = 0; i < COUNT_OF(kilobytes); i++) {
        const shell_result run =
            in_kit("echo >> " ANSWER "; unshare -m sh -c 'mount -t tmpfs -o "
                   "size=%uk none ../small && "
                   "TMPDIR=$PWD/../small %s'",
                   kilobytes[i], grade);
        assert_contains(run.output,
                        run.status == 0 ? "mean 4.5," : "No space left");
        assert_contains(in_kit("%s", grade).output, "mean 4.5,");
    }
}
END_TEST

START_TEST(damaged_files_in_the_cache_are_made_again) {
    static const char *const damages[] = {
        ": > $f", "head -c $(wc -c < $f) /dev/urandom > x && cat x > $f",
        "printf XXXX | dd of=$f bs=1 seek=$(($(wc -c < $f) / 2)) conv=notrunc "
        "status=none"};
    solve("02");
    const shell_result sound = in_kit("rm build/cache; make test STEP=2");
    assert_status(sound, 0);
    for (size_t i = 0; i < COUNT_OF(damages); i++) {
        ck_assert_str_eq(
            in_kit("for f in build/cache/*; do %s; done; make test STEP=2",
                   damages[i])
                .output,
            sound.output);
    }
}
END_TEST

START_TEST(done_does_not_outlive_a_change_to_any_header) {
    solve("02");
    scratch_file("kit/tests/more/limits.h", "#define IS_RIGHT 1\n");
    assert_status(
        in_kit(
            "sed -i 's|#include .helpers.h.|&\\n#include \"more/limits.h\"|; "
            "s|^START_TEST(the_counts.*|& ck_assert(IS_RIGHT);|' tests/02* "
            "&& make test STEP=2"),
        0);
    assert_status(in_kit("sed -i s/1/0/ tests/more/limits.h; make test STEP=2"),
                  2);
    assert_status(in_kit("sed -i s/0/1/ tests/more/limits.h; make test STEP=2"),
                  0);
    /* A header that is named like ours changes nothing, and is warned of. */
    const shell_result run =
        in_kit("echo '#error in the way' > exercises/life.h; make test STEP=2");
    assert_status(run, 0);
    assert_contains(run.output, "life.h: warning: the grader will not take");
}
END_TEST

START_TEST(neither_ctrl_c_nor_a_kill_leaves_folders_for_good) {
    count_after(path_of("fclose(fopen(\"%s/begun\", \"w\")); for (;;) {}",
                        scratch_folder())
                    .chars);
    const char *const start = "rm -f ../begun; setsid env --default-signal "
                              "make test STEP=1 & group=$!\n"
                              "until test -e ../begun; do sleep 0.02; done\n";
    assert_status(
        in_kit("%s kill -INT -$group; wait; test -z \"$(ls build/scratch)\"",
               start),
        0);
    assert_status(
        in_kit("%s kill -KILL -$group; wait; test -n \"$(ls build/scratch)\"",
               start),
        0);
    assert_status(in_kit("make test STEP=2; test -z \"$(ls build/scratch)\""),
                  0);
}
END_TEST

#define SPIN(milliseconds)                                                     \
    "static int once; if (!once++) while (clock() < " #milliseconds            \
    "L * CLOCKS_PER_SEC / 1000) {}"

START_TEST(an_answer_near_the_time_limit_is_flagged_on_either_side_of_it) {
    static const char *const spins[] = {SPIN(1500), SPIN(2300), SPIN(100)};
    scratch_file("kit/r.ini", "edges = 90%\nown-tests = 10%\nslip = off\n");
    for (size_t i = 0; i < COUNT_OF(spins); i++) {
        write_step("02_count_pair_less",
                   path_of("#include <time.h>\nbool count_pair_less(count_pair "
                           "a, count_pair b) {\n%s\n"
                           "return posn_less(pair_cell(a), pair_cell(b)); }",
                           spins[i])
                       .chars);
        const char *const row =
            in_kit(
                "make grade STEP=2 SUBMISSIONS=exercises OUT=../out SEED=1 "
                "RUBRIC=r.ini SANDBOX=none > /dev/null; cat ../out/grades.csv")
                .output;
        check_contains(__FILE__, __LINE__, row, "near a time limit", i < 2);
        check_contains(__FILE__, __LINE__, row, ",4.5,5,", i != 1);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_kit_copy, NULL);
    tcase_add_test(tests, a_tool_that_is_killed_costs_nothing);
    tcase_add_checked_fixture(root_tests, make_kit_copy, NULL);
    tcase_add_test(root_tests,
                   a_full_disk_is_never_a_zero_and_a_rerun_repairs_it);
    tcase_add_test(tests, damaged_files_in_the_cache_are_made_again);
    tcase_add_test(tests, done_does_not_outlive_a_change_to_any_header);
    tcase_add_test(tests, neither_ctrl_c_nor_a_kill_leaves_folders_for_good);
    tcase_add_test(
        tests, an_answer_near_the_time_limit_is_flagged_on_either_side_of_it);
}
