/* A result as Gradescope takes it: late if its metadata says so, and with the
 * hidden tests' part withheld if the rubric does. */
#include "grader/hosted/hosted.h"

#include "explain/explain.h"

static const char *const visibilities[SHOW_COUNT] = {
    [SHOW_AT_ONCE] = "visible",
    [SHOW_AFTER_DUE] = "after_due_date",
    [SHOW_AFTER_PUBLISHING] = "after_published"};

/* 0 if it has none. */
static instant due_in(const json_t *holder, const char *zone) {
    instant due = 0;
    deadline_read(
        string_member(json_object_get(holder, "assignment"), "due_date"), zone,
        &due);
    return due;
}

/* A student's own due date is an extension if it is after the assignment's. */
static bool read_lateness(const char *metadata, const policy *rules,
                          lateness *late) {
    json_t *const about = json_load_file(metadata, 0, NULL);
    const json_t *const users = json_object_get(about, "users");
    const instant usual = due_in(about, rules->zone);
    instant due = rules->due;
    for (size_t i = 0; i < json_array_size(users); i++) {
        const instant own = due_in(json_array_get(users, i), rules->zone);
        due = own > usual && own > due ? own : due;
    }
    period submitted;
    const bool ok = date_read(string_member(about, "created_at"), rules->zone,
                              &submitted) == NULL &&
                    lateness_measure(rules, submitted, due, late);
    json_decref(about);
    return ok;
}

static bool is_withheld(const policy *rules, const step_score *step) {
    return rules->show_hidden != SHOW_AT_ONCE &&
           file_exists(PATH("tests/hidden/%s_test.c", step->stem));
}

/* It has no points and no edits, as both depend on the hidden tests. A step
 * that fails those alone reads just as one that is done. */
static json_t *open_part(const step_score *step) {
    const code_assessment *const code = &step->code;
    const bool passes = code->state == STATE_DONE || code->fails_hidden_test;
    text said = {0};
    text_add(&said, passes ? "The tests that you have show no fault.\n"
                    : code->explanation[0] != '\0'
                        ? code->explanation
                        : "This step still has a TODO line.\n");
    add_broken_rules(&said, &code->broken);
    if (step->worth[PART_OWN_TESTS] > 0 && step->tests.explanation[0] != '\0') {
        text_addf(&said, "\nYour own tests: %s", step->tests.explanation);
    }
    return json_pack("{so ss so}", "name",
                     json_sprintf("%s, without hidden tests", step->stem),
                     "status",
                     passes && code->broken.count == 0 ? "passed" : "failed",
                     "output", json_of_text(&said));
}

/* Returns whether any is withheld. */
static bool add_steps(json_t *tests, const scorecard *card,
                      const policy *rules) {
    bool any = false;
    for (size_t i = 0; i < card->length; i++) {
        const step_score *const step = &card->steps[i];
        json_t *const test = json_of_test(step, "score", "max_score");
        if (is_withheld(rules, step)) {
            any = true;
            json_array_append_new(tests, open_part(step));
            json_object_set_new(test, "visibility",
                                json_string(visibilities[rules->show_hidden]));
        }
        json_array_append_new(tests, test);
    }
    return any;
}

static json_t *for_gradescope(const result *graded, const policy *rules,
                              const char *metadata) {
    text said = {0};
    json_t *const tests = json_array();
    const bool withholds = add_steps(tests, &graded->card, rules);
    lateness late = {0};
    const bool is_timed =
        rules->due == 0 || read_lateness(metadata, rules, &late);
    const points earned = total_earned(&graded->card);
    const points score = earned - late_penalty(rules, &late, earned);
    const path words =
        is_timed ? lateness_in_words(rules, &late)
                 : string_of("When this was handed in is not known, so nothing "
                             "has been taken off.");
    if (withholds) {
        text_addf(&said, "Steps with hidden tests get their points %s.\n",
                  rules->show_hidden == SHOW_AFTER_DUE
                      ? "after the deadline"
                      : "when grades are published");
    } else {
        add_score_table(&said, &graded->card);
    }
    add_file_notes(&said, graded);
    if (words.chars[0] != '\0') {
        text_addf(&said, "\n%s\n", words.chars);
    }
    if (score != earned && !withholds) {
        text_addf(&said, "That leaves %s.\n", POINTS(score));
    }
    return json_pack("{ss ss s{ss} so so so}", "output_format", "text",
                     "test_output_format", "text", "extra_data", "sandbox",
                     graded->sandbox, "score", json_of_points(score), "tests",
                     tests, "output", json_of_text(&said));
}

void grade_for_gradescope(const course *all, char *const *argv) {
    result graded;
    const policy rules = grade_alone(all, argv, &graded);
    const path metadata = path_of("%s/../submission_metadata.json",
                                  option_path(argv, "SUBMISSIONS", "").chars);
    hand_over(for_gradescope(&graded, &rules, metadata.chars), &graded, argv);
}
