/* Which files make up the program around a student's main. */
#ifndef TUTOR_TRY_GATHER_H
#define TUTOR_TRY_GATHER_H

#include "tutor/tutor.h"

/* Compiles and inspects the step as make test does, and puts it first in
 * `parts`. The earlier steps that it calls follow: the student's own, unless
 * one is not done and solutions/ has it. Returns false, with the finding, if
 * there can be no program. The warnings are in the verdict either way. */
bool parts_gather(tutor *self, const course_step *step, program *parts,
                  verdict *judged);

#endif
