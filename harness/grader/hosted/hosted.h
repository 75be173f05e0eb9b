/* Hosted platforms: the bundles to upload, and what runs inside them. All take
 * make's variables in `argv`, and return false with the cause in `error`. */
#ifndef GRADER_HOSTED_H
#define GRADER_HOSTED_H

#include "course/course.h"

bool bundle_gradescope(const course *all, char *const *argv, text *error);
bool bundle_prairielearn(const course *all, char *const *argv, text *error);
bool bundle_github(const course *all, char *const *argv, text *error);

/* Grade the folder SUBMISSIONS as one student, into OUT/results.json. They fail
 * only if that cannot be written: any other fault is reported inside it. */
bool grade_for_gradescope(const course *all, char *const *argv, text *error);
bool grade_for_prairielearn(const course *all, char *const *argv, text *error);

#endif
