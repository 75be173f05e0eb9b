/* One week's edition: what make dist puts in it, and how it leads a student. */
#include "course/manifest.h"
#include "kit/editions/edition.h"

START_TEST(a_student_stuck_on_an_earlier_week_can_finish_this_one) {
    scratch_file("kit/week.ini",
                 "title = Week 2\nsteps = 05\nreferences = 00, 04\n"
                 "due = 2099-02-05 23:59\nedges = 90%\nown-tests = 10%\n");
    hand_out("RUBRIC=week.ini");
    ck_assert_str_eq(
        in_edition("ls solutions; find . -name '*.ini'").output,
        "00_neighbors.c\n04_alive.c\nabout.txt\n./harness/score/rubric.ini\n");
    shell_result run =
        in_edition("echo stuck > exercises/04_alive.c; make test");
    assert_status(run, 2);
    assert_contains(
        run.output,
        "Week 2. Due 2099-02-05 23:59.\n05_live_pairs      to do\n\n");
    assert_contains(in_edition("make submit").output,
                    "Graded, but not begun: 05.");

    run = in_edition("cp ../kit/solutions/05*.c exercises && make test");
    assert_status(run, 0);
    assert_contains(run.output, "This assignment is done.");
    ck_assert_str_eq(
        in_edition("make submit > /dev/null; tar tzf build/submission.tar.gz; "
                   "cat exercises/04*")
            .output,
        "exercises/04_alive.c\nexercises/05_live_pairs.c\nexercises/tests/"
        "05_live_pairs_test.c\nstuck\n");
    run = in_edition("make grade");
    assert_contains(run.output, "Total: 9 of 9\n");
    assert_contains(run.output, "Your own tests can earn 1 more");

    /* Some references do not make it the full kit. */
    assert_contains(
        in_edition("cp solutions/04*.c exercises; make my-tests STEP=04")
            .output,
        "On copies of your code");
    assert_contains(in_edition("make solution STEP=05").output,
                    "no reference for 05");
    const char *const needing[] = {"life", "check", "dist", "new-step NAME=a",
                                   "mutants"};
    for (size_t i = 0; i < COUNT_OF(needing); i++) {
        assert_contains(in_edition("make %s", needing[i]).output,
                        "all of solutions/");
    }
}
END_TEST

START_TEST(the_runner_takes_a_reference_only_for_a_step_that_is_not_done) {
    scratch_file("kit/week.ini",
                 "steps = 07\nreferences = 00-06, 08\nedges = 100%\n");
    hand_out("RUBRIC=week.ini");
    assert_contains(in_edition("make run").output,
                    "these steps:\n  07_draw_world\nGo on");
    const shell_result run = in_edition(
        "cp ../kit/solutions/07*.c exercises && make run ARGS='-g 4 -p grid'");
    assert_status(run, 0);
    assert_contains(run.output, "not done: 00-01, 03-06, 08.");
    assert_contains(run.output, ".O.\n..O\nOOO\n");
    assert_status(in_edition("cmp exercises/06* harness/course/stubs/06*"), 0);
}
END_TEST

START_TEST(without_references_it_leads_through_the_steps_that_are_needed) {
    hand_out("STEP=05");
    assert_status(in_edition("test ! -e solutions"), 0);
    const shell_result run = in_edition("make test");
    assert_contains(run.output, "04_alive: alive is still to do.");
    assert_contains(run.output, "04_alive is not graded this time");
    assert_lacks(run.output, "00_neighbors");
    assert_contains(in_edition("make hint").output, "for 04_alive");
}
END_TEST

START_TEST(a_source_left_from_an_older_edition_is_not_compiled) {
    hand_out("");
    const char *const plan =
        in_edition("touch harness/score/stale.c; make -nB build/score | grep "
                   "-o 'score/[a-z]*\\.c'")
            .output;
    assert_contains(plan, "score/handin.c");
    assert_lacks(plan, "stale");
}
END_TEST

static const struct {
    const char *before, *options, *cause;
} refusals[] = {
    {"echo 'points = many' >> harness/score/labs/lab1.ini", "RUBRIC=lab1",
     "lab1.ini:16: points takes"},
    {"true", "RUBRIC=lab2 STEP=02,03", "STEP makes 02_count_pair_less count"},
    {"printf 'steps = 06\\nreferences = 09\\nedges = 100%%\\n' > a.ini",
     "RUBRIC=a.ini", "also answers step 06"},
    {"rm harness/course/stubs/10*; cp solutions/10*.c exercises", "",
     "10_bitwise_rule has no stub"},
    {"echo '// use posn_less' | tee -a exercises/02*", "",
     "as it is now: make stub STEP=02"},
    {"sed -i '/\"hint\"/d' handouts/04*; mkdir harness/course/hints; touch "
     "harness/course/hints/04_alive.txt",
     "", "hints/04_alive.txt is no longer read"},
    {"cp solutions/03*.c harness/course/stubs", "",
     "03_frequencies.c is the reference itself"},
    {"rm tests/07*", "", "07_draw_world has no suite"},
    {"rm solutions/01*.c", "RUBRIC=lab2",
     "01_num_occurrences has no reference"},
    {"touch solutions/all.h; echo '#include \"all.h\"' >> "
     "solutions/00_neighbors.c",
     "RUBRIC=lab2", "it needs solutions/all.h"},
    {"echo '<!-- end -->' > handouts/c.md", "", "handouts/c.md:1: the marks"},
    {"cp solutions/mistakes/10*/$(ls solutions/mistakes/10*/ | head -n 1) "
     "solutions/10_bitwise_rule.c",
     "",
     "tests/10_bitwise_rule_test.c does not pass on "
     "solutions/10_bitwise_rule.c"},
};

START_TEST(an_edition_that_would_mislead_or_leak_is_not_packed) {
    const shell_result run =
        in_kit("%s; make dist %s", refusals[_i].before, refusals[_i].options);
    assert_status(run, 2);
    assert_contains(run.output, refusals[_i].cause);
    assert_status(in_kit("test ! -e build/dist"), 0);
}
END_TEST

START_TEST(a_changed_signature_names_every_stale_file) {
    const shell_result run = in_kit("sed -i 's/count_pair_less(count_pair a/&, "
                                    "int c/' include/life/steps.h "
                                    "solutions/02*.c && make dist");
    assert_status(run, 2);
    const char *const stale[] = {
        "The stub on record (renew it with make stub STEP=02)",
        "The starter test in handouts/02_count_pair_less.md",
        "The main in handouts/02_count_pair_less.md",
        "tests/02_count_pair_less_test.c",
        "solutions/tests/02_count_pair_less_test.c",
        "exercises/02_count_pair_less.c"};
    for (size_t i = 0; i < COUNT_OF(stale); i++) {
        assert_contains(run.output,
                        path_of("%s does not compile", stale[i]).chars);
    }
    assert_lacks(run.output, "solutions/02");
}
END_TEST

START_TEST(a_stray_file_is_listed_and_goes_to_nobody) {
    assert_lacks(in_kit("make dist").output, "Left out");
    const char *const strays[] = {
        "tests/03_frequencies.c",
        "tests/models/mine.c",
        "include/answer.h",
        "handouts/grades.csv",
        "handouts/exam.md",
        "harness/tutor/try/support/old.c",
        "harness/course/stubs/03_frequencies (copy).c",
        "harness/notes.txt"};
    for (size_t i = 0; i < COUNT_OF(strays); i++) {
        assert_status(in_kit("cp solutions/03*.c '%s'", strays[i]), 0);
    }
    const char *const said =
        in_kit("echo '[Ours](ours.md)' >> handouts/README.md; echo "
               "'![](ours.svg)' > handouts/ours.md; "
               "touch handouts/ours.svg; make dist")
            .output;
    const char *const packed =
        in_kit("tar tzf " STUDENT_ARCHIVE "; tar tzf build/dist/*/*.gz").output;
    for (size_t i = 0; i < COUNT_OF(strays); i++) {
        assert_contains(said, path_of("\n  %s\n", strays[i]).chars);
        assert_lacks(packed, path_of("life-kit/%s\n", strays[i]).chars);
    }
    assert_contains(in_kit("tar tzf " STUDENT_ARCHIVE).output,
                    "handouts/ours.svg");
}
END_TEST

START_TEST(an_added_step_waits_for_the_rubric_that_counts_it) {
    assert_status(
        in_kit("make new-step NAME=census && make new-step NAME=finale && "
               "echo '| [Exam](12_finale.md) |' >> handouts/README.md"),
        0);
    hand_out("RUBRIC=lab1");
    ck_assert_str_eq(
        in_edition("grep -rlE '1[12]_(census|finale)' . --exclude-dir=build")
            .output,
        "");
    ck_assert_str_eq(state_in(in_edition("make test STEP=10").output, "10_"),
                     "to do");
    hand_out("STEP=11");
    assert_status(in_edition("test -f exercises/11_census.c && ! grep -r "
                             "finale . --exclude-dir=build"),
                  0);
    ck_assert_str_eq(state_in(in_edition("make test").output, "11_"), "to do");
}
END_TEST

START_TEST(a_new_step_works_as_it_stands_and_reaches_a_student_by_update) {
    hand_out("");
    shell_result run = in_kit("NAME=laptop make new-step");
    assert_status(run, 2);
    assert_contains(run.output, "NAME takes");
    run = in_kit(
        "echo mine > handouts/11_population.md; make new-step NAME=population");
    assert_contains(run.output, "handouts/11_population.md: File exists");
    ck_assert_str_eq(
        in_kit("find . -name '11_population*' -exec cat {} +").output,
        "mine\n");
    const char *const unfit[] = {"free",  "while",   "main", "slice_at",
                                 "alive", "03_late", "'a;b'"};
    for (size_t i = 0; i < COUNT_OF(unfit); i++) {
        assert_contains(in_kit("make new-step NAME=%s", unfit[i]).output,
                        "Nothing was changed.");
    }

    run = in_kit("rm handouts/11*; make new-step NAME=Population");
    assert_status(run, 0);
    ck_assert_str_eq(
        in_kit("find * -name '11_*' | sort").output,
        "exercises/11_population.c\nhandouts/11_population.md\nsolutions/"
        "11_population.c\ntests/11_population_test.c\n");
    ck_assert_str_eq(state_in(in_kit("make test").output, "11_population"),
                     "to do");
    assert_status(in_kit("cp solutions/11*.c exercises && make test STEP=11 && "
                         "make my-tests STEP=11"),
                  0);
    assert_contains(in_kit("make stub STEP=11").output, "is no stub");
    assert_contains(in_kit("make dist").output,
                    "11_population.md still says FILL IN");

    run = in_edition("echo work > exercises/02_count_pair_less.c; make update "
                     "KIT=../kit/" STUDENT_ARCHIVE);
    assert_contains(run.output, "  exercises/11_population.c\n");
    assert_status(
        in_edition(
            "grep -q TODO exercises/11* && grep -qx work exercises/02* && "
            "make version | grep \"$(sed -n 's/^| Version | \\(.*\\) |/\\1/p' "
            "README.md), made\""),
        0);
}
END_TEST

START_TEST(a_changed_stub_and_starter_go_out_but_no_work_does_or_is_lost) {
    assert_status(
        in_kit("echo '// new' | tee -a exercises/02* && make stub STEP=2 && "
               "sed -i 's/^START_TEST(/&new_/' handouts/0[23]* && echo '// "
               "mine' | tee -a exercises/tests/03* && "
               "sed -i 's/TODO.*/&  \\/* mine { } *\\//' exercises/04*"),
        0);
    hand_out("");
    ck_assert_str_eq(
        in_edition("grep -rlE 'mine|// new|tests, new_' exercises | sort")
            .output,
        "exercises/02_count_pair_less.c\nexercises/tests/"
        "02_count_pair_less_test.c\nexercises/tests/03_frequencies_test.c\n");
    ck_assert_str_eq(
        in_edition("grep -r mine exercises harness/course/stubs").output, "");
    assert_status(in_kit("grep -q mine exercises/tests/03* && grep -q new_ "
                         "exercises/tests/02*"),
                  0);
}
END_TEST

/* The release's own updater does the work, so it is taken from the history. */
START_TEST(an_edition_of_the_last_release_updates_itself) {
    const path old = path_of("%s/old", scratch_folder());
    if (shell("mkdir %s && git archive c0280ff Makefile README.md exercises "
              "handouts harness include tests | tar xf - -C %s",
              old.chars, old.chars)
            .status != 0) {
        count_as_skipped();
        return;
    }
    string_list names = {0};
    manifest listed = {.id = "1", .made = "2000-01-01 00:00:00 UTC"};
    list_tree(old.chars, ".", &names);
    for (size_t i = 0; i < names.length; i++) {
        manifest_add(&listed, old.chars, names.items[i] + strlen("./"));
    }
    text listing = {0};
    manifest_write(&listing, &listed);
    scratch_file("old/" MANIFEST_FILE, listing.chars);
    text_free(&listing);
    manifest_free(&listed);
    strings_free(&names);

    const shell_result run =
        in_kit("make dist && cd ../old && cp ../kit/solutions/02*.c exercises "
               "&& echo notes | tee -a handouts/00* && "
               "make update KIT=../kit/" STUDENT_ARCHIVE
               " && test ! -e harness/course/hints && grep -qx notes "
               "handouts/00*.md && "
               "rm -r build && cp -RP ../kit/build . && make test STEP=2 && "
               "make hint STEP=0");
    assert_status(run, 0);
    assert_contains(run.output, "Hint 1 of 3");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_kit_copy, NULL);
    tcase_add_test(tests,
                   a_student_stuck_on_an_earlier_week_can_finish_this_one);
    tcase_add_test(
        tests, the_runner_takes_a_reference_only_for_a_step_that_is_not_done);
    tcase_add_test(
        tests, without_references_it_leads_through_the_steps_that_are_needed);
    tcase_add_test(tests, a_source_left_from_an_older_edition_is_not_compiled);
    tcase_add_loop_test(tests,
                        an_edition_that_would_mislead_or_leak_is_not_packed, 0,
                        COUNT_OF(refusals));
    tcase_add_test(
        tests, a_changed_stub_and_starter_go_out_but_no_work_does_or_is_lost);
    tcase_add_test(tests, an_edition_of_the_last_release_updates_itself);
    tcase_add_test(tests, a_changed_signature_names_every_stale_file);
    tcase_add_test(tests, a_stray_file_is_listed_and_goes_to_nobody);
    tcase_add_test(tests, an_added_step_waits_for_the_rubric_that_counts_it);
    tcase_add_test(
        tests, a_new_step_works_as_it_stands_and_reaches_a_student_by_update);
}
