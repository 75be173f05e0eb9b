/* The runs that decide a verdict: the whole suite under the sanitizers, its
 * small cases under Valgrind, and its growth tests under callgrind. */
#ifndef JUDGE_EXAMINE_H
#define JUDGE_EXAMINE_H

#include "judge/server.h"

typedef enum {
    DEPTH_FULL,
    DEPTH_NO_VALGRIND,
    DEPTH_TO_DECIDE, /* every check, but only to learn whether one fails */
} examine_depth;

/* Fills in all of the verdict but its state. */
void examine(judge *self, const program_plan *plan, examine_depth depth,
             verdict *judged);

/* For a verdict that may have a deeper cause: runs the failing test under
 * Valgrind, and adds to the finding if that sees one. Returns false if the
 * machine did not let it look. */
bool examine_cause(judge *self, const program_plan *plan, verdict *judged);

/* Judges any plan of the student's files, or recalls having done so. Its log is
 * written as build/logs/LOG_NAME.log. */
keyed_verdict judge_plan(judge *self, const program_plan *plan,
                         bool is_thorough, const char *log_name);

#endif
