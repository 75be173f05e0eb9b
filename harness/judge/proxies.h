/* C that is written for a step with no model. */
#ifndef JUDGE_PROXIES_H
#define JUDGE_PROXIES_H

#include "course/course.h"

/* A C file with a proxy (see runtime/proxy.h) for each function that can have
 * one. The suite calls any other directly. */
text proxies_for(const course_step *step);

/* An answer whose every function returns `value`. */
text constant_answer(const course_step *step, int value);

#endif
