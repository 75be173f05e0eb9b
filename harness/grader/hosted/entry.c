/* One submission's result, as Gradescope or PrairieLearn takes it. */
#include "grader/hosted/hosted.h"

#include "explain/explain.h"

/* Takes over the text. */
static json_t *json_of_text(text *owned) {
    json_t *const string = json_string(text_string(owned));
    text_free(owned);
    return string;
}

/* The platforms differ only in what they call the two numbers. */
static json_t *json_of_test(const step_score *step, const char *earned_key,
                            const char *worth_key) {
    /* The student can still hand in again. */
    step_score shown = *step;
    shown.withholds_edits = true;
    text feedback = {0};
    add_step_feedback(&feedback, &shown);
    return json_pack("{ss so so so}", "name", step->stem, earned_key,
                     json_of_points(sum_of_parts(step->earned)), worth_key,
                     json_of_points(sum_of_parts(step->worth)), "output",
                     json_of_text(&feedback));
}

/* What is not gradable costs the student no attempt. */
static json_t *for_prairielearn(const result *graded) {
    const scorecard *const card = &graded->card;
    text said = {0};
    add_score_table(&said, card);
    add_file_notes(&said, graded);
    if (graded->files.taken.length == 0) {
        return json_pack("{sb si s[s] so}", "gradable", false, "score", 0,
                         "format_errors",
                         "No exercise file was found. Upload the archive that "
                         "`make submit` packs.",
                         "output", json_of_text(&said));
    }
    json_t *const tests = json_array();
    for (size_t i = 0; i < card->length; i++) {
        json_array_append_new(
            tests, json_of_test(&card->steps[i], "points", "max_points"));
    }
    return json_pack("{sb sf so so ss}", "gradable", true, "score",
                     (double)total_earned(card) / (double)total_worth(card),
                     "output", json_of_text(&said), "tests", tests, "sandbox",
                     graded->sandbox);
}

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

/* It has no points and no edits, as both depend on the hidden tests. A step
 * that fails those alone reads just as one that is done. */
static json_t *open_part(const step_score *step) {
    const code_assessment *const code = &step->code;
    const bool passes = code->state == STATE_DONE || code->fails_hidden_test;
    text said =
        text_of("%s", passes ? "The tests that you have show no fault.\n"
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

/* Returns whether the hidden tests' part of any is withheld. */
static bool add_steps(json_t *tests, const scorecard *card,
                      const policy *rules) {
    bool any = false;
    for (size_t i = 0; i < card->length; i++) {
        const step_score *const step = &card->steps[i];
        json_t *const test = json_of_test(step, "score", "max_score");
        if (rules->show_hidden != SHOW_AT_ONCE &&
            file_exists(PATH("tests/hidden/%s_test.c", step->stem))) {
            any = true;
            json_array_append_new(tests, open_part(step));
            json_object_set_new(test, "visibility",
                                json_string(rules->show_hidden == SHOW_AFTER_DUE
                                                ? "after_due_date"
                                                : "after_published"));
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

static void grade_alone(const course *all, char *const *argv,
                        bool is_gradescope) {
    const path sent = option_path(argv, "SUBMISSIONS", "");
    const path out = option_path(argv, "OUT", ".");
    marker *const self = marker_open(all, argv, sent.chars, out.chars);
    roster class =
        intake_read(all, sent.chars, "you", self->spools.chars, (shard){1, 1});
    seed_record(self->seed, out.chars);
    check_reference(self);
    result graded;
    mark_student(self, &class.students[0], &graded);
    /* The cause may quote a hidden test, so it goes where only staff look. */
    if (!is_graded(&graded)) {
        die("%s", graded.fault);
    }
    const path metadata = path_of("%s/../submission_metadata.json", sent.chars);
    document_save(is_gradescope ? for_gradescope(&graded, &self->rules.policy,
                                                 metadata.chars)
                                : for_prairielearn(&graded),
                  PATH("%s/results.json", out.chars));
    result_free(&graded);
    roster_free(&class);
    marker_close(self);
}

void grade_for_gradescope(const course *all, char *const *argv) {
    grade_alone(all, argv, true);
}

void grade_for_prairielearn(const course *all, char *const *argv) {
    grade_alone(all, argv, false);
}
