/* Lateness and withheld results on Gradescope, from made-up scores. */
#include "kit/grader/support.h"

#include "grader/hosted/hosted.h"
#include "grader/results/results.h"

#include <unistd.h>

#define DEADLINE                                                               \
    "due = 2027-02-05 23:59\ntime-zone = America/New_York\nlate-per-day = "    \
    "10%\n"
#define DUE(date)                                                              \
    "\"assignment\": {\"due_date\": \"" date "T20:59:00.000-08:00\"}"
#define METADATA(sent, own)                                                    \
    "{\"created_at\": \"" sent ".365935-08:00\", " DUE(                        \
        "2027-02-05") ", \"users\": [{\"id\": 1}, {" DUE(own) "}]}"

static result graded = {
    .card = {{{"00_neighbors", .code.state = STATE_DONE, .earned = {1000},
               .worth = {1000}},
              {"02_count_pair_less", .code.state = STATE_DONE, .earned = {1000},
               .worth = {1000}}},
             2}};
static policy rules;

static void load_policy(const char *lines) {
    rubric loaded;
    text error = {0};
    const path file = scratch_file("r.ini", STRING("edges = 1\n%s", lines));
    ck_assert(rubric_load(file.chars, the_course(), NULL, &loaded, &error));
    rules = loaded.policy;
}

/* Good until the next call. */
static json_t *present(const char *metadata) {
    static json_t *top;
    json_decref(top);
    top =
        for_gradescope(&graded, &rules, scratch_file("m.json", metadata).chars);
    return top;
}

static const struct {
    const char *metadata, *said;
    points score;
} arrivals[] = {
    {METADATA("2027-02-05T20:59:59", "2027-02-05"), "Total: 20 of 20", 2000},
    {METADATA("2027-02-06T21:00:00", "2027-02-05"),
     "2 days late, at 10% a day: handed in 2027-02-07 00:00", 1600},
    {METADATA("2027-02-06T21:00:00", "2027-02-06"), "moved to 2027-02-06",
     1800},
    {"", "is not known", 2000}};

KIT_LOOP_TEST(lateness_goes_by_the_metadata, COUNT_OF(arrivals)) {
    load_policy(DEADLINE);
    const json_t *const top = present(arrivals[_i].metadata);
    ck_assert_int_eq(points_member(top, "score"), arrivals[_i].score);
    assert_contains(string_member(top, "output"), arrivals[_i].said);
}

/* All that a student sees at once. */
static path shown(void) {
    const json_t *const top = present(arrivals[1].metadata);
    const json_t *const tests = json_object_get(top, "tests");
    path seen = path_of("%s", string_member(top, "output"));
    for (size_t i = 0; i < json_array_size(tests); i++) {
        const json_t *const test = json_array_get(tests, i);
        char dumped[1024] = "";
        json_dumpb(test, dumped, sizeof dumped - 1, 0);
        if (strcmp(string_member(test, "visibility"), "after_due_date") != 0) {
            seen = string_of("%s%s", seen.chars, dumped);
        }
    }
    return seen;
}

KIT_TEST(nothing_shows_how_the_hidden_tests_went_until_the_deadline) {
    load_policy(DEADLINE "hidden-results = after-due\n");
    scratch_file("tests/hidden/" STEP_TESTS, "");
    ck_assert_int_eq(chdir(scratch_folder()), 0);
    const path when_done = shown();
    assert_contains(when_done.chars, "\"00_neighbors\", \"score\": 10");

    step_score *const step = &graded.card.steps[1];
    step->code = (code_assessment){STATE_FAILING, .fails_hidden_test = true,
                                   .explanation = "a hidden test"};
    step->earned[0] = 500;
    const path when_failing = shown();
    ck_assert_str_eq(when_failing.chars, when_done.chars);
    ck_assert_int_eq(points_member(present(arrivals[1].metadata), "score"),
                     1200);

    step->code = (code_assessment){STATE_FAILING, .explanation = "an example"};
    assert_contains(shown().chars, "\"failed\", \"output\": \"an example\"");
    rules.show_hidden = SHOW_AT_ONCE;
    assert_contains(shown().chars, "Total: 15 of 20");
}

KIT_TEST(a_repair_is_placed_but_not_printed) {
    load_policy("");
    step_score *const step = &graded.card.steps[1];
    step->slip = 100;
    step->code = (code_assessment){
        STATE_FAILING, .is_tallied = true,
        .repair = {true, 1, {{"mine.h", 6, "a kind", "x > y\n", "x < y\n"}}}};
    assert_contains(shown().chars, "mine.h:6 needs a change.");
    assert_lacks(shown().chars, "x < y");
}

KIT_TEST(a_bundle_with_a_deadline_needs_a_time_zone) {
    const path file = scratch_file("r.ini", "edges = 1\ndue = 2027-02-05\n");
    const shell_result made = shell("build/grader gradescope RUBRIC=%s OUT=%s",
                                    file.chars, scratch_folder());
    assert_status(made, 1);
    assert_contains(made.output, "time-zone = ");
    ck_assert(!file_exists(in_scratch("autograder.zip").chars));
}
