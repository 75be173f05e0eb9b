/* Judging one file after another, with no make in between. */
#ifndef KIT_COURSE_JUDGING_H
#define KIT_COURSE_JUDGING_H

#include "judge/judge.h"
#include "kit/kit.h"

/* Ends the program if the course cannot be read. */
const course *the_course(void);

judge *judge_open_on(const char *folder);

/* A judge that has `code` as the step. One, and so one Valgrind, serves a whole
 * test: end that with judge_close_shared. */
judge *judge_with_code(const course_step *step, const char *code);
void judge_close_shared(void);

path report_on(const finding *found);

#endif
