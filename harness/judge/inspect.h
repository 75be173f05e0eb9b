/* What can be said about a student's file before it runs. */
#ifndef JUDGE_INSPECT_H
#define JUDGE_INSPECT_H

#include "judge/object.h"

/* Puts the compiler's warnings in the verdict. Returns false, with the finding,
 * if the file did not compile, lacks a function, calls a later step, or reaches
 * for a solution or a checker. */
bool inspect(judge *self, const object *built, verdict *judged);

/* Returns false, with the finding, if it calls into the runtime. */
bool inspect_reach(const judge *self, const object *built, finding *found);

#endif
