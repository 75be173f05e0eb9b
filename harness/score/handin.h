/* The files that a student hands in: for each step, its code and its tests,
 * and any headers of their own beside the code. `make submit` packs these, and
 * the grader takes nothing else. */
#ifndef SCORE_HANDIN_H
#define SCORE_HANDIN_H

#include "course/course.h"

/* The steps' files are numbered from 0 to handin_count() - 1. */
#define MAX_HANDIN_FILES (2 * MAX_STEPS)
#define MAX_HANDIN_BYTES ((size_t)1 << 20)

size_t handin_count(const course *all);
size_t handin_number(const course_step *step, bool is_tests);
path handin_file(const course *all, size_t number, const char *folder);

/* Whether `contents`, once made plain, are what `file` holds. */
bool same_as_file(const text *contents, const char *file);

/* Packs exercises/ with tar, and adds to `report` what went in or wrong. */
bool handin_pack(const course *all, const char *archive, text *report);

#endif
