/* An instructor's commands on the kit itself. Each adds to `report` what it
 * did, or why it did nothing. */
#ifndef GRADER_AUTHOR_AUTHOR_H
#define GRADER_AUTHOR_AUTHOR_H

#include "course/course.h"

/* make dist: the full kit and the student edition, as two archives. */
bool author_dist(const course *all, char *const *argv, text *report);

/* make new-step: the skeleton of a step, which replaces no file. */
bool author_new_step(const course *all, char *const *argv, text *report);

/* make stub: takes a step's file in exercises/ as the one to hand out. */
bool author_stub(const course *all, char *const *argv, text *report);

/* Appends the files of `step` that still hold UNWRITTEN_MARK. */
void list_unwritten(const course_step *step, string_list *files);

#endif
