/* Gradescope, PrairieLearn and GitHub. */
#ifndef GRADER_HOSTED_HOSTED_H
#define GRADER_HOSTED_HOSTED_H

#include "grader/results/results.h"

/* Hosted platforms: the bundles to upload, and what runs inside them. All take
 * make's variables in `argv`, and return false with the cause in `error`. */

bool bundle_gradescope(const course *all, char *const *argv, text *error);
bool bundle_prairielearn(const course *all, char *const *argv, text *error);
bool bundle_github(const course *all, char *const *argv, text *error);

/* Grade the folder SUBMISSIONS as one student, into OUT/results.json. They fail
 * only if that cannot be written: any other fault is reported inside it. */
bool grade_for_gradescope(const course *all, char *const *argv, text *error);
bool grade_for_prairielearn(const course *all, char *const *argv, text *error);

/* present.c: the parts of a result that every hosted platform shows. */

/* Takes over the text. */
json_t *json_of_text(text *owned);

/* The table of points and the notes on files, or that the grader failed. */
void add_overview(text *to, const result *graded);

/* The platforms differ only in what they call the two numbers. */
json_t *json_of_test(const step_score *step, const char *earned_key,
                     const char *worth_key);

/* gradescope.c: a result as Gradescope takes it: late if its metadata says so,
 * and with the hidden tests' part withheld if the rubric does. */

/* `metadata` is the name of submission_metadata.json. */
json_t *for_gradescope(const result *graded, const policy *rules,
                       const char *metadata);

#endif
