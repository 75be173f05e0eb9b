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

/* Whether the step's work grows in line with its input. If not, the measured
 * growth or some other fault is in `found`. */
bool growth_check(judge *self, const program_plan *plan, finding *found,
                  bool *is_near_limit);

/* A short cut, for code that is slow even on a small input, and would take a
 * minute to reach growth_check. It finds only a collapse that would fail there
 * too, and otherwise `found` means nothing. */
bool growth_collapses(judge *self, const program *built, finding *found);

/* A size of input above each number in the answer that could be the length of a
 * fixed array, as far as inputs go. */
unsigned size_beyond_limits(const shared_object *answer);

/* Judges any plan of the student's files, or recalls having done so. Its log is
 * written as build/logs/LOG_NAME.log. */
verdict judge_plan(judge *self, const program_plan *plan, examine_depth depth,
                   const char *log_name);

#endif
