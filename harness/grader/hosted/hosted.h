/* Gradescope, PrairieLearn and GitHub: the bundles to upload, and what runs
 * inside them. All take make's variables in `argv`. */
#ifndef GRADER_HOSTED_HOSTED_H
#define GRADER_HOSTED_HOSTED_H

#include "grader/class/class.h"

void bundle_gradescope(const course *all, char *const *argv);
void bundle_prairielearn(const course *all, char *const *argv);
void bundle_github(const course *all, char *const *argv);

/* These grade the folder SUBMISSIONS as one student, into OUT/results.json. If
 * they fail, the result that the bundle's script has put there stands. */
void grade_for_gradescope(const course *all, char *const *argv);
void grade_for_prairielearn(const course *all, char *const *argv);

#endif
