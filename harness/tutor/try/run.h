/* A student's program under the checkers: once in view with the sanitizers,
 * and then unseen, on the same input, under Valgrind. */
#ifndef TUTOR_TRY_RUN_H
#define TUTOR_TRY_RUN_H

#include "judge/judge.h"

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
