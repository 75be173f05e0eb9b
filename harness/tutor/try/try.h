/* make try: builds and runs the main that a student wrote in an exercise. */
#ifndef TUTOR_TRY_TRY_H
#define TUTOR_TRY_TRY_H

#include "judge/parts.h"
#include "tutor/tutor.h"

#define TRY_CPU_SECONDS 5
#define TRY_OUTPUT_MEGABYTES 8

typedef struct {
    tutor *owner;
    judge *with;
    program parts; /* the step, and then the earlier ones that it calls */

    /* What came of running it. */
    finding found;
    foreground seen;
    int status; /* of its exit */
    bool valgrind_found_it, valgrind_is_unfinished;
    text log; /* the checkers' own reports */
} trial;

/* Explains why there can be no run, and ends the program. */
_Noreturn void give_up_trying(const trial *self, finding why);

/* build.c: the parts, made into a program by ordinary cc commands. The judge's
 * own objects will not do, as they send malloc and printf to its runtime. */

/* Links them with support/linked_in.c, as the file `output`. */
void link_parts(const trial *self, bool with_sanitizers, const char *output);

/* Prints the commands that build and run the same program by hand, from the
 * folder where make was typed. */
void show_by_hand(const trial *self);

/* run.c: runs the program once in view with the sanitizers, and then unseen, on
 * the same input, under Valgrind. */
void run_checked(trial *self);

#endif
