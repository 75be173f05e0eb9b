#include "grader/hosted/hosted.h"

#include "base/options.h"
#include "grader/class/marker.h"
#include "grader/intake/intake.h"
#include "grader/results/document.h"
#include "score/feedback.h"

#include <stdio.h>

#define FAULT_NOTICE                                                           \
    "The autograder or its machine failed, not your code. Please tell your "   \
    "instructor."

typedef json_t *(*present_fn)(const result *graded);

static void grade_alone(const course *all, char *const *argv, result *graded) {
    static const result nothing_earlier;
    const path submission_path = option_path(argv, "SUBMISSIONS", "");
    const char *const submission = submission_path.chars;
    marker self;
    roster class = {0};
    text error = {0};
    *graded = (result){0};
    if (marker_open(&self, all, argv, submission,
                    option_path(argv, "OUT", ".").chars, &error) &&
        intake_read(&(intake_options){all, submission, "you", self.spools.chars,
                                      (shard){1, 1}},
                    &class, &error)) {
        mark_reference(&self, &nothing_earlier, graded);
        if (is_graded(graded)) {
            mark_student(&self, &class.students[0], &nothing_earlier, graded);
        }
    } else {
        result_set_fault(graded, text_string(&error));
    }
    marker_close(&self);
    roster_free(&class);
    text_free(&error);
}

static json_t *json_of_text(text *owned) {
    json_t *const string = json_string(text_string(owned));
    text_free(owned);
    return string;
}

static json_t *overview(const result *graded) {
    text said = {0};
    if (is_graded(graded)) {
        add_score_table(&said, &graded->card);
        add_file_notes(&said, graded);
    } else {
        text_add(&said, FAULT_NOTICE);
    }
    return json_of_text(&said);
}

/* The platforms differ only in what they call the two numbers. */
static json_t *step_list(const result *graded, const char *earned_key,
                         const char *worth_key) {
    json_t *const tests = json_array();
    for (size_t i = 0; i < graded->card.length; i++) {
        const step_score *const step = &graded->card.steps[i];
        text feedback = {0};
        add_step_feedback(&feedback, step);
        json_array_append_new(
            tests,
            json_pack("{ss so so so}", "name", step->stem, earned_key,
                      json_of_points(sum_of_parts(step->earned)), worth_key,
                      json_of_points(sum_of_parts(step->worth)), "output",
                      json_of_text(&feedback)));
    }
    return tests;
}

/* Gradescope has no field for "not graded". It takes a result with no score as
 * a failure of the autograder, and that is better than a zero. */
static json_t *for_gradescope(const result *graded) {
    json_t *const top = json_pack(
        "{so ss ss s{ss}}", "output", overview(graded), "output_format", "text",
        "test_output_format", "text", "extra_data", "sandbox", graded->sandbox);
    if (is_graded(graded)) {
        json_object_set_new(top, "score",
                            json_of_points(total_earned(&graded->card)));
        json_object_set_new(top, "tests",
                            step_list(graded, "score", "max_score"));
    }
    return top;
}

/* What is not gradable costs the student no attempt. */
static json_t *for_prairielearn(const result *graded) {
    if (!is_graded(graded)) {
        return json_pack("{sb s[o]}", "gradable", false, "format_errors",
                         overview(graded));
    }
    if (graded->files.taken.length == 0) {
        return json_pack("{sb si s[s] so}", "gradable", false, "score", 0,
                         "format_errors",
                         "No exercise file was found. Upload the archive that "
                         "`make submit` packs.",
                         "output", overview(graded));
    }
    return json_pack("{sb sf so so ss}", "gradable", true, "score",
                     (double)total_earned(&graded->card) /
                         (double)total_worth(&graded->card),
                     "output", overview(graded), "tests",
                     step_list(graded, "points", "max_points"), "sandbox",
                     graded->sandbox);
}

static bool grade_for(present_fn present, const course *all, char *const *argv,
                      text *error) {
    result graded;
    grade_alone(all, argv, &graded);
    /* The cause may quote a hidden test, so it goes where only staff look. */
    fprintf(stderr, "%s\n", graded.fault);
    const path file =
        path_of("%s/results.json", option_path(argv, "OUT", ".").chars);
    const bool ok = document_save(present(&graded), file.chars, error);
    result_free(&graded);
    return ok;
}

bool grade_for_gradescope(const course *all, char *const *argv, text *error) {
    return grade_for(for_gradescope, all, argv, error);
}

bool grade_for_prairielearn(const course *all, char *const *argv, text *error) {
    return grade_for(for_prairielearn, all, argv, error);
}
