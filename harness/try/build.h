/* A step's file with a main, made into a program by ordinary cc commands. */
#ifndef TRY_BUILD_H
#define TRY_BUILD_H

#include "judge/program.h"
#include "tutor/tutor.h"

/* Compiles and inspects the step as make test does, and puts it first in
 * `parts`. The earlier steps that it calls follow: the student's own, unless
 * one is not done and solutions/ has it. Returns false, with the finding, if
 * there can be no program. The warnings are in the verdict either way. */
bool parts_gather(tutor *self, const course_step *step, program *parts,
                  verdict *judged);

/* Links them with support/linked_in.c, as the file `output`. */
bool parts_link(judge *with, const program *parts, bool with_sanitizers,
                const char *output, finding *trouble);

/* Prints the commands that build and run the same program by hand, from the
 * folder where make was typed. */
void parts_show_by_hand(const judge *with, const program *parts,
                        bool with_valgrind);

#endif
