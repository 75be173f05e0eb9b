#include "grader/support.h"

static rubric rules;
static text error;

static bool load(const char *contents, const char *only) {
    text_free(&error);
    return rubric_load(scratch_file("rubric.ini", contents).chars, the_course(),
                       only, &rules, &error);
}

static size_t index_of(const char *step) {
    return course_find(the_course(), step)->index;
}

START_TEST(the_kits_rubric_gives_each_step_its_declared_points) {
    const course *const all = the_course();
    ck_assert(rubric_load(DEFAULT_RUBRIC, all, NULL, &rules, &error));
    for (size_t i = 0; i < all->length; i++) {
        ck_assert_int_eq(sum_of_parts(rules.worth[i]),
                         (points)all->steps[i].points * ONE_POINT);
        ck_assert(rules.counts[i] != all->steps[i].optional);
    }
}
END_TEST

START_TEST(a_section_changes_one_step) {
    ck_assert(load("examples = 50%\nrandom = 50 %\n"
                   "[frequencies]\npoints = 30\nown_tests = 2.5\n"
                   "[04]\ncounts = no\n[9]\nCounts = YES ; why not\n",
                   NULL));
    ck_assert_int_eq(rules.worth[index_of("03")][PART_EXAMPLES], 1500);
    ck_assert_int_eq(rules.worth[index_of("03")][PART_OWN_TESTS], 250);
    ck_assert_int_eq(rules.worth[index_of("02")][PART_RANDOM], 250);
    ck_assert(!rules.counts[index_of("04")] && rules.counts[index_of("09")]);
}
END_TEST

START_TEST(awkward_shares_still_add_up) {
    ck_assert(load("points=1\nexamples=33.33%\nedges=33.33%\nrandom=33.34%\n"
                   "[02]\npoints=0.05",
                   "01,02"));
    ck_assert_int_eq(rubric_total(&rules), 105);
}
END_TEST

START_TEST(a_rubric_saved_on_windows_reads_the_same) {
    ck_assert(load("\xef\xbb\xbf"
                   "examples = 2\r\n\r\n[03]\r\nedges\xc2\xa0=\t.5 \r\n",
                   "03"));
    ck_assert_int_eq(rubric_total(&rules), 250);
}
END_TEST

static const char *const mistakes[][2] = {
    {"examples = 1\nedgs = 2\n", ":2: \"edgs\" is not one of examples, edges"},
    {"\n\nmemory = -1\n", ":3: memory takes a number"},
    {"memory = 2,5\n", ":1: memory takes a number"},
    {"memory = 1.000\n", ":1: memory takes a number"},
    {"memory =\n", ":1: memory takes a number"},
    {"points = 5%\n", ":1: points takes a number"},
    {"edges = 1\n# no\nedges = 2\n", ":3: edges was already set on line 1"},
    {"edges = 1\n[77]\n", ":2: include/life/steps.h declares no step \"77\""},
    {"[03\n", ":1: a heading stands alone"},
    {"edges 3\n", ":1: expected \"name = value\""},
    {"counts = maybe\n", ":1: counts takes yes or no"},
    {"edges = 50%\nrandom = 40%\n\n", ":2: the shares add up to 90%"},
    {"# nothing\n", ":1: no step that counts has points"},
};

START_TEST(a_mistake_gets_file_line_and_cause) {
    ck_assert(!load(mistakes[_i][0], NULL));
    assert_contains(text_string(&error),
                    path_of("rubric.ini%s", mistakes[_i][1]).chars);
}
END_TEST

static step_score perfect_step(void) {
    return (step_score){
        .code = {STATE_DONE, {{2, 2}, {6, 6}, {2, 2}, {1, 1}}, true},
        .tests = {OWN_TESTS_SCORED, {4, 4}},
        .worth = {100, 100, 100, 100, 100}};
}

static points awarded(step_score step, step_part part) {
    award_points(&step);
    return step.earned[part];
}

START_TEST(points_follow_the_documented_rules) {
    step_score step = perfect_step();
    for (step_part part = 0; part < PART_COUNT; part++) {
        ck_assert_int_eq(awarded(step, part), 100);
    }
    step.code.groups[GROUP_ALLOCATION].passed = 0;
    ck_assert_int_eq(awarded(step, PART_MEMORY), 50);
    step.code.memory_clean = false;
    ck_assert_int_eq(awarded(step, PART_MEMORY), 0);
    step.tests.caught.passed = 1;
    ck_assert_int_eq(awarded(step, PART_OWN_TESTS), 25);
    step.tests.state = OWN_TESTS_WRONG;
    ck_assert_int_eq(awarded(step, PART_OWN_TESTS), 0);

    step = perfect_step();
    step.code.groups[GROUP_HIDDEN] = (tally){0, 2};
    ck_assert_int_eq(awarded(step, PART_EDGES), 56);
    ck_assert_int_eq(awarded(step, PART_MEMORY), 69);
}
END_TEST

START_TEST(a_step_whose_tests_never_ran_earns_nothing) {
    step_score step = perfect_step();
    step.code = (code_assessment){STATE_FAILING, .memory_clean = true};
    step.tests = (tests_assessment){.state = OWN_TESTS_MISSING};
    award_points(&step);
    ck_assert_int_eq(sum_of_parts(step.earned), 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_kits_rubric_gives_each_step_its_declared_points);
    tcase_add_test(tests, a_section_changes_one_step);
    tcase_add_test(tests, awkward_shares_still_add_up);
    tcase_add_test(tests, a_rubric_saved_on_windows_reads_the_same);
    tcase_add_loop_test(tests, a_mistake_gets_file_line_and_cause, 0,
                        COUNT_OF(mistakes));
    tcase_add_test(tests, points_follow_the_documented_rules);
    tcase_add_test(tests, a_step_whose_tests_never_ran_earns_nothing);
}
