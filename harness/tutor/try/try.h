/* make try: builds and runs the main that a student wrote in an exercise. */
#ifndef TUTOR_TRY_TRY_H
#define TUTOR_TRY_TRY_H

#include "judge/parts.h"
#include "tutor/tutor.h"

/* gather.c: which files make up the program around a student's main. */

/* Compiles and inspects the step as make test does, and puts it first in
 * `parts`. The earlier steps that it calls follow: the student's own, unless
 * one is not done and solutions/ has it. Returns false, with the finding, if
 * there can be no program. The warnings are in the verdict either way. */
bool parts_gather(tutor *self, const course_step *step, program *parts,
                  verdict *judged);

/* build.c: a step's file with a main, made into a program by ordinary cc
 * commands. */

/* Links the parts with support/linked_in.c, as the file `output`. */
bool parts_link(judge *with, const program *parts, bool with_sanitizers,
                const char *output, finding *trouble);

/* Prints the commands that build and run the same program by hand, from the
 * folder where make was typed. */
void parts_show_by_hand(const judge *with, const program *parts,
                        bool with_valgrind);

/* run.c: a student's program under the checkers: once in view with the
 * sanitizers, and then unseen, on the same input, under Valgrind. */

#define TRY_CPU_SECONDS 5
#define TRY_OUTPUT_MEGABYTES 8

typedef enum {
    VALGRIND_NOT_RUN,
    VALGRIND_UNFINISHED,
    VALGRIND_FOUND_NOTHING,
    VALGRIND_FOUND_IT,
} valgrind_part;

typedef struct {
    finding found;
    bool has_run;
    foreground seen;
    int status; /* of its exit */
    valgrind_part valgrind;
    text log; /* the checkers' own reports. Free it. */
} try_result;

try_result run_checked(judge *with, const program *parts);

#endif
