#include "course/steps.h"
#include "kit/grader/support.h"

static rubric rules;
static assignment task;
static text error;

static bool load(const char *contents, const char *only) {
    text_free(&error);
    return rubric_read(scratch_file("rubric.ini", contents).chars, the_course(),
                       only, &rules, &task, &error);
}

static size_t index_of(const char *step) {
    return course_find(the_course(), step)->index;
}

KIT_TEST(the_kits_rubric_gives_each_step_its_declared_points) {
    const course *const all = the_course();
    ck_assert(rubric_load(DEFAULT_RUBRIC, all, NULL, &rules, &error));
    for (size_t i = 0; i < all->length; i++) {
        ck_assert_int_eq(sum_of_parts(rules.worth[i]),
                         (points)all->steps[i].points * ONE_POINT);
        ck_assert(rules.counts[i] != all->steps[i].optional);
    }
}

KIT_TEST(a_section_changes_one_step) {
    ck_assert(load("examples = 50%\nrandom = 50 %\n"
                   "[frequencies]\npoints = 30\nown_tests = 2.5\n"
                   "[04]\ncounts = no\n[9]\nCounts = YES ; why not\n",
                   NULL));
    ck_assert_int_eq(rules.worth[index_of("03")][PART_EXAMPLES], 1500);
    ck_assert_int_eq(rules.worth[index_of("03")][PART_OWN_TESTS], 250);
    ck_assert_int_eq(rules.worth[index_of("02")][PART_RANDOM], 250);
    ck_assert(!rules.counts[index_of("04")] && rules.counts[index_of("09")]);
}

KIT_TEST(awkward_shares_still_add_up) {
    ck_assert(load("points=1\nexamples=33.33%\nedges=33.33%\nrandom=33.34%\n"
                   "[02]\npoints=0.05",
                   "01,02"));
    ck_assert_int_eq(rubric_total(&rules), 105);
}

KIT_TEST(a_rubric_saved_on_windows_reads_the_same) {
    ck_assert(load("\xef\xbb\xbf"
                   "examples = 2\r\n\r\n[03]\r\nedges\xc2\xa0=\t.5 \r\n",
                   "03"));
    ck_assert_int_eq(rubric_total(&rules), 250);
}

KIT_TEST(a_slip_is_a_share_of_the_points_for_code_or_points_or_off) {
    ck_assert(load("edges = 8\nown-tests = 2\n[01]\nslip = 12.5%\n"
                   "[02]\nslip = 1.5\n[03]\nslip = OFF\n[04]\nedges = 0.01\n",
                   NULL));
    static const points slips[] = {160, 100, 150, 0, 1};
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        ck_assert_int_eq(rules.prices[i][PRICE_SLIP], slips[i]);
    }
    ck_assert(load("edges = 8\nslip = off\n[01]\nslip = 50%\n", NULL));
    ck_assert(rules.prices[0][PRICE_SLIP] == 0 &&
              rules.prices[1][PRICE_SLIP] == 400);
}

KIT_TEST(the_other_prices_follow_from_the_slip_unless_they_are_set) {
    static const points prices[][PRICE_COUNT] = {
        {200, 350, 100, 450}, {800, 1400, 400, 200}, {200, 500, 25, 0}};
    ck_assert(load("edges = 10\n[01]\nslip = 8\n[02]\nidea = 50%\nsyntax = "
                   "0.25\nattempt = 0\n",
                   NULL));
    ck_assert_mem_eq(rules.prices, prices, sizeof prices);
}

static const char *const policies[] = {
    "cut off = 3 days\nDue = 2027-02-05 23:59\nlate_per_day = 10 %\n"
    "grace = 2h\ntime-zone = America/New_York\nhidden-results = after due\n",
    "due = 2027-02-06T04:59:59\nlate-per-day = 2.5\ncut-off = 9 Feb 2027\n"};

KIT_LOOP_TEST(a_deadline_is_read_and_can_be_written_again, COUNT_OF(policies)) {
    ck_assert(load(STRING("edges = 1\n%s", policies[_i]), NULL));
    const policy first = rules.policy;
    ck_assert_int_eq(first.due, 1801889999);
    ck_assert_int_eq(first.share_per_day, _i == 0 ? 1000 : 0);
    ck_assert_int_eq(first.points_per_day, _i == 0 ? 0 : 250);
    ck_assert_int_eq(first.grace, _i == 0 ? 7200 : 0);
    ck_assert_int_eq(first.cut_off_after, _i == 0 ? 3 * DAY_SECONDS : 0);
    ck_assert_int_eq(first.cut_off, _i == 0 ? 0 : 1802217599);
    ck_assert_int_eq(first.show_hidden,
                     _i == 0 ? SHOW_AFTER_DUE : SHOW_AT_ONCE);
    text written = {0};
    policy_write(&written, &first);
    ck_assert(load(STRING("edges = 1\n%s", written.chars), NULL));
    ck_assert_mem_eq(&rules.policy, &first, sizeof first);
    text_free(&written);
}

static const char *const mistakes[][2] = {
    {"slip = 0\n", ":1: slip takes off, points above 0"},
    {"slip = 101%\n", ":1: slip takes off"},
    {"slip = on\n", ":1: slip takes off"},
    {"idea = 0\n", ":1: idea takes points above 0"},
    {"attempt = off\n", ":1: attempt takes points such as"},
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
    {"edges = 1\ndue = 5/2/2027\n", ":2: due: \"5/2/2027\" could have the day"},
    {"edges = 1\ndue =\n", ":2: due: \"\" is not a date"},
    {"late-per-day = 10%\nedges = 1\n", ":1: late-per-day needs a deadline"},
    {"due = 2027-02-05\nlate-per-day = 101%\n", ":2: late-per-day: \"101%\""},
    {"due = 2027-02-05\ngrace = 15\n", ":2: grace: \"15\" is not a length"},
    {"cut-off = 2027-02-04\ndue = 2027-02-05\n",
     ":1: cut-off: \"2027-02-04\" comes before"},
    {"time-zone = Europe/Pariss\n", ":1: time-zone: \"Europe/Pariss\" is not"},
    {"time-zone = EST\n", ":1: time-zone: \"EST\" is not"},
    {"due = 2027-11-07 1:30\ntime-zone = America/New_York\n",
     ":1: due: \"2027-11-07 1:30\" comes twice"},
    {"hidden-results = no\n", ":1: hidden-results: \"no\" is not at-once"},
    {"[03]\ndue = 2027-02-05\n", ":2: due holds for the whole assignment"},
    {"# nothing\n", ":1: no step that counts has points"},
};

KIT_LOOP_TEST(a_mistake_gets_file_line_and_cause, COUNT_OF(mistakes)) {
    ck_assert(!load(mistakes[_i][0], NULL));
    assert_contains(text_string(&error),
                    STRING("rubric.ini%s", mistakes[_i][1]));
}

#define assert_steps(set, words)                                               \
    ck_assert_str_eq(step_list_words(the_course(), set).chars, words)

static const char *const step_lists[] = {
    "00, 03-05",
    "0 3 4 5",
    "0,3 - 5,",
    "00 03..05",
    "00, 03 to 05",
    "00, 03\342\200\22305",
    "Neighbours, 03_frequencies, step 4, 05-live-pairs"};

KIT_LOOP_TEST(a_list_of_steps_is_read_as_people_type_it, COUNT_OF(step_lists)) {
    ck_assert(load(STRING("edges = 100%%\nSteps = %s", step_lists[_i]), NULL));
    assert_steps(task.graded, "00, 03-05");
    ck_assert(load("edges = 100%", step_lists[_i]));
    assert_steps(task.graded, "00, 03-05");
}

static const char *const wrong_assignments[][2] = {
    {"steps = 05-03", ":2: steps takes steps such as 00, 03-05, and \"05-03\""},
    {"steps = 03-40", ":2: steps takes"},
    {"steps =", ":2: steps takes"},
    {"references = 00, nowhere", ":2: references takes"},
    {"references = 02", ":2: 02_count_pair_less counts, so its reference"},
    {"steps = 03\nreferences = 0-2\n[01]\ncounts = yes",
     ":3: 01_num_occurrences counts"},
    {"steps = 03\ncounts = yes", ":3: steps already says"},
    {"[03]\nreferences = 01", ":3: references holds for the whole"},
    {"[00-02]\ncounts = no", ":2: a heading names one step"},
};

KIT_LOOP_TEST(a_wrong_assignment_is_refused_with_its_line,
              COUNT_OF(wrong_assignments)) {
    ck_assert(
        !load(STRING("edges = 100%%\n%s", wrong_assignments[_i][0]), NULL));
    assert_contains(text_string(&error), wrong_assignments[_i][1]);
}

KIT_TEST(the_fourth_lab_counts_an_optional_step) {
    ck_assert(rubric_read("lab4", the_course(), NULL, &rules, &task, &error));
    assert_steps(task.graded, "11");
    assert_steps(task.references, "00-08");
}

KIT_TEST(the_three_labs_share_out_the_course) {
    static const char *const labs[][3] = {{"lab1", "00-02", ""},
                                          {"lab2", "03-05", "00-02"},
                                          {"lab3", "06-08", "00-05"}};
    points sum = 0;
    for (size_t i = 0; i < COUNT_OF(labs); i++) {
        ck_assert(
            rubric_read(labs[i][0], the_course(), NULL, &rules, &task, &error));
        assert_steps(task.graded, labs[i][1]);
        assert_steps(task.references, labs[i][2]);
        sum += rubric_total(&rules);
    }
    ck_assert(
        rubric_read(DEFAULT_RUBRIC, the_course(), NULL, &rules, &task, &error));
    ck_assert_int_eq(sum, rubric_total(&rules));
    ck_assert(!task.is_part && task.references == 0);
}

KIT_TEST(a_written_rubric_reads_back_the_same) {
    ck_assert(load(
        "title = Lab #2; owners  # a comment\nsteps = 3-5\nreferences = 0-2\n"
        "due = 2001-02-05 23:59\ntime-zone = Europe/Paris\nedges = 70%\nmemory "
        "= 30%",
        "02,03"));
    const rubric first = rules;
    text written = {0};
    rubric_write(&written, the_course(), &rules, &task);
    ck_assert(load(written.chars, NULL));
    ck_assert_mem_eq(&rules, &first, sizeof rules);
    assert_steps(task.references, "00-01");
    text_free(&written);
    assignment_add_heading(&written, &task);
    ck_assert_str_eq(
        written.chars,
        "Lab #2; owners. Was due 2001-02-05 23:59 (Europe/Paris).\n");
    text_free(&written);
}
