#include "grader/hosted/hosted.h"

json_t *json_of_text(text *owned) {
    json_t *const string = json_string(text_string(owned));
    text_free(owned);
    return string;
}

void add_overview(text *to, const result *graded) {
    if (is_graded(graded)) {
        add_score_table(to, &graded->card);
        add_file_notes(to, graded);
    } else {
        text_add(to, "The autograder or its machine failed, not your code. "
                     "Please tell your instructor.");
    }
}

json_t *json_of_test(const step_score *step, const char *earned_key,
                     const char *worth_key) {
    /* The student can still hand in again. */
    step_score shown = *step;
    shown.code.repair.is_withheld = true;
    text feedback = {0};
    add_step_feedback(&feedback, &shown);
    return json_pack("{ss so so so}", "name", step->stem, earned_key,
                     json_of_points(sum_of_parts(step->earned)), worth_key,
                     json_of_points(sum_of_parts(step->worth)), "output",
                     json_of_text(&feedback));
}
