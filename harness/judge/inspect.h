/* What can be said about a student's file before it runs. */
#ifndef JUDGE_INSPECT_H
#define JUDGE_INSPECT_H

#include "judge/objects.h"

/* Puts the compiler's warnings in the verdict. Returns false, with the fault,
 * if the file did not compile, lacks a function, calls a later step than
 * `step`, or reaches for a solution or a checker. */
bool inspect_object(workshop *shop, const course_step *step,
                    const object *built, verdict *result);

/* Returns false, with the fault, if `built` calls into `support`. */
bool inspect_reach(const object *built, const object *support, verdict *result);

#endif
