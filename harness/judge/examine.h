/* The runs that decide a verdict: the whole suite under the sanitizers, its
 * small cases under Valgrind, and its growth tests under callgrind.
 *
 * A checker that turns out not to work is struck from shop->tools. The verdict
 * then means nothing, and the caller should start again. */
#ifndef JUDGE_EXAMINE_H
#define JUDGE_EXAMINE_H

#include "judge/assembly.h"

/* The flavour in which the whole suite runs. */
flavor examine_flavor(const workshop *shop);

/* Without `thorough`, only the first of the runs is made. */
void examine(workshop *shop, const assembly *plan, bool thorough,
             verdict *result);

/* To be called when a build failed: was it the student's doing? If not, it
 * strikes the sanitizers or makes the verdict STATE_UNJUDGED. */
void examine_failed_build(workshop *shop, flavor style, verdict *result);

/* For a verdict that may have a deeper cause: runs the failing test under
 * Valgrind, and rewrites the verdict if that finds one. */
void examine_cause(workshop *shop, const assembly *plan, verdict *result);

#endif
