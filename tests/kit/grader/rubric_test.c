#include "kit/kit.h"
#include "score/rubric.h"

static rubric rules;
static text error;

static const course *the_course(void) {
    static course all;
    ck_assert_msg(course_load(&all, &error), "%s", text_string(&error));
    /* Steps that an instructor has added would change the totals. */
    all.length = course_find(&all, "11")->index + 1;
    return &all;
}

static bool load(const char *contents, const char *only) {
    text_free(&error);
    return rubric_read(scratch_file("rubric.ini", contents).chars, the_course(),
                       only, &rules, &error);
}

/* What a rubric gives step 02, which is declared to be worth 5 points. */
static const struct {
    const char *lines;
    points worth[PART_COUNT], prices[PRICE_COUNT];
} readings[] = {
    {"examples = 50%\nrandom = 50 %\n[03]\npoints = 9",
     {250, 0, 250},
     {100, 175, 50, 225}},
    {"edges = 100%\n[count_pair_less]\npoints = 30\nown_tests = 2.5",
     {0, 3000, 0, 0, 250},
     {600, 1050, 300, 1350}},
    {"points=0.05\nexamples=33.33%\nedges=33.33%\nrandom=33.34%",
     {1, 2, 2},
     {1, 2, 1, 2}},
    {BYTE_ORDER_MARK "examples = 2\r\n\r\n[02]\r\nedges\xc2\xa0=\t.5 \r\n",
     {200, 50},
     {50, 88, 25, 112}},
    {"edges = 8\nown-tests = 2\nslip = 12.5%",
     {0, 800, 0, 0, 200},
     {100, 175, 50, 360}},
    {"edges = 0.01", {0, 1}, {1, 2, 1, 0}},
    {"edges = 8\nslip = OFF", {0, 800}, {0}},
    {"edges = 10\nslip = off\n[02]\nslip = 8",
     {0, 1000},
     {800, 1400, 400, 200}},
    {"edges = 10\nidea = 50%\nsyntax = 0.25\nattempt = 0",
     {0, 1000},
     {200, 500, 25, 0}},
};

KIT_LOOP_TEST(a_step_gets_its_points_and_its_prices, COUNT_OF(readings)) {
    ck_assert(load(readings[_i].lines, NULL));
    ck_assert_mem_eq(rules.worth[2], readings[_i].worth, sizeof *rules.worth);
    ck_assert_mem_eq(rules.prices[2], readings[_i].prices,
                     sizeof *rules.prices);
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
    {"steps = 05-03", ":1: steps takes steps such as 00, 03-05, and \"05-03\""},
    {"steps = 03-40", ":1: steps takes"},
    {"steps =", ":1: steps takes"},
    {"references = 00, nowhere", ":1: references takes"},
    {"references = 02", ":1: 02_count_pair_less counts, so its reference"},
    {"steps = 03\nreferences = 0-2\n[01]\ncounts = yes", ":2: 01_num_occ"},
    {"steps = 03\ncounts = yes", ":2: steps already says"},
    {"[03]\nreferences = 01", ":2: references holds for the whole"},
    {"[00-02]\ncounts = no", ":1: a heading names one step"},
    {"# nothing\n", ":1: no step that counts has points"},
};

KIT_TEST(a_mistake_gets_file_line_and_cause) {
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        ck_assert_msg(!load(mistakes[i][0], NULL), "%s", mistakes[i][0]);
        assert_contains(error.chars, STRING("rubric.ini%s", mistakes[i][1]));
    }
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
    assert_steps(rules.graded, "00, 03-05");
    ck_assert(load("edges = 100%", step_lists[_i]));
    assert_steps(rules.graded, "00, 03-05");
}

/* A rubric, the option STEP, and words of its heading and its written form. */
static const char *const rewritings[][3] = {
    {"cut off = 3 days\nDue = 2001-02-05 23:59\nlate_per_day = 10 %\n"
     "grace = 2h\ntime-zone = America/New_York\nhidden-results = after due",
     NULL,
     "due = 2001-02-05T23:59:59-0500\nlate-per-day = 10%\n"
     "grace = 120 minutes\ncut-off = 4320 minutes\nhidden-results = after-due"},
    {"due = 2027-02-06T04:59:59\nlate-per-day = 2.5\ncut-off = 9 Feb 2027",
     NULL,
     "due = 2027-02-06T04:59:59\nlate-per-day = 2.5\ngrace = 0 minutes\n"
     "cut-off = 2027-02-09T23:59:59\n"},
    {"[04]\ncounts = no\n[9]\nCounts = YES ; ok", NULL,
     "steps = 00-03, 05-09\n"},
    {"title = Lab #2; owners  # a comment\nsteps = 3-5\nreferences = 0-2\n"
     "due = 2001-02-05 23:59\ntime-zone = Europe/Paris",
     "02,03",
     "Lab #2; owners. Was due 2001-02-05 23:59 (Europe/Paris).\n"
     "title = Lab #2; owners\nreferences = 00-01\nsteps = 02-03\n"}};

KIT_LOOP_TEST(a_rubric_is_written_in_full_and_reads_back_the_same,
              COUNT_OF(rewritings)) {
    ck_assert(load(STRING("edges = 70%%\nmemory = 30%%\n%s", rewritings[_i][0]),
                   rewritings[_i][1]));
    rules.references &= ~rules.graded;
    const rubric first = rules;
    text written = {0};
    assignment_add_heading(&written, &rules);
    const size_t start = written.length;
    rubric_write(&written, the_course(), &rules);
    assert_contains(written.chars, rewritings[_i][2]);
    ck_assert(load(written.chars + start, NULL));
    ck_assert_mem_eq(&rules, &first, sizeof rules);
    text_free(&written);
}

KIT_TEST(the_kits_rubrics_share_out_the_declared_points) {
    static const char *const rubrics[][3] = {{DEFAULT_RUBRIC, "00-08", ""},
                                             {"lab1", "00-02", ""},
                                             {"lab2", "03-05", "00-02"},
                                             {"lab3", "06-08", "00-05"},
                                             {"lab4", "11", "00-08"}};
    const course *const all = the_course();
    for (size_t i = 0; i < COUNT_OF(rubrics); i++) {
        ck_assert(rubric_read(rubrics[i][0], all, NULL, &rules, &error));
        assert_steps(rules.graded, rubrics[i][1]);
        assert_steps(rules.references, rubrics[i][2]);
        ck_assert(rules.is_part == (i > 0));
        for (size_t k = 0; k < all->length; k++) {
            ck_assert_int_eq(sum_of_parts(rules.worth[k]),
                             (points)all->steps[k].points * ONE_POINT);
        }
    }
}
