/* Several steps, as a rubric and STEP= spell them: "00, 03-05, name". */
#ifndef COURSE_STEP_LIST_H
#define COURSE_STEP_LIST_H

#include "course/steps.h"

/* Returns false, with the item that names no step or range in `unknown`. */
bool step_list_read(const course *all, const char *spelling, step_set *read,
                    path *unknown);

/* "00, 03-05", which step_list_read reads back. */
short_string step_list_words(const course *all, step_set steps);

#endif
