#include "grader/hosted/hosted.h"

policy grade_alone(const course *all, char *const *argv, result *graded) {
    const path submission = option_path(argv, "SUBMISSIONS", "");
    marker *const self = marker_open(all, argv, submission.chars,
                                     option_path(argv, "OUT", ".").chars);
    const policy rules = self->rules.policy;
    roster class = intake_read(all, submission.chars, "you", self->spools.chars,
                               (shard){1, 1});
    seed_record(self->seed, self->out.chars);
    check_reference(self);
    mark_student(self, &class.students[0], graded);
    /* The cause may quote a hidden test, so it goes where only staff look. */
    if (!is_graded(graded)) {
        die("%s", graded->fault);
    }
    roster_free(&class);
    marker_close(self);
    return rules;
}

void hand_over(json_t *presented, result *graded, char *const *argv) {
    const path out = option_path(argv, "OUT", ".");
    must(
        document_save(presented, PATH("%s/results.json", out.chars), &failure));
    result_free(graded);
}

json_t *json_of_text(text *owned) {
    json_t *const string = json_string(text_string(owned));
    text_free(owned);
    return string;
}

json_t *json_of_test(const step_score *step, const char *earned_key,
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

void grade_for_prairielearn(const course *all, char *const *argv) {
    result graded;
    grade_alone(all, argv, &graded);
    hand_over(for_prairielearn(&graded), &graded, argv);
}
