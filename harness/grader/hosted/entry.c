#include "grader/hosted/hosted.h"

#include "grader/class/class.h"

#include <stdio.h>

/* Returns the rubric's policy. */
static policy grade_alone(const course *all, char *const *argv,
                          result *graded) {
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
    return self.rules.policy;
}

static json_t *overview(const result *graded) {
    text said = {0};
    add_overview(&said, graded);
    return json_of_text(&said);
}

static json_t *step_list(const scorecard *card) {
    json_t *const tests = json_array();
    for (size_t i = 0; i < card->length; i++) {
        json_array_append_new(
            tests, json_of_test(&card->steps[i], "points", "max_points"));
    }
    return tests;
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
                     step_list(&graded->card), "sandbox", graded->sandbox);
}

static bool hand_over(json_t *presented, result *graded, char *const *argv,
                      text *error) {
    /* The cause may quote a hidden test, so it goes where only staff look. */
    fprintf(stderr, "%s\n", graded->fault);
    result_free(graded);
    return document_save(
        presented, PATH("%s/results.json", option_path(argv, "OUT", ".").chars),
        error);
}

bool grade_for_gradescope(const course *all, char *const *argv, text *error) {
    result graded;
    const policy rules = grade_alone(all, argv, &graded);
    const path metadata = path_of("%s/../submission_metadata.json",
                                  option_path(argv, "SUBMISSIONS", "").chars);
    return hand_over(for_gradescope(&graded, &rules, metadata.chars), &graded,
                     argv, error);
}

bool grade_for_prairielearn(const course *all, char *const *argv, text *error) {
    result graded;
    grade_alone(all, argv, &graded);
    return hand_over(for_prairielearn(&graded), &graded, argv, error);
}
