/* Whether a step's work grows in line with its input. Work is callgrind's count
 * of instructions, which no other program on the machine can change. */
#ifndef JUDGE_GROWTH_H
#define JUDGE_GROWTH_H

#include "judge/server.h"

/* Runs the growth tests of a FLAVOR_PLAIN program. Returns false, with the
 * measured growth or some other fault in `found`, if they fail. */
bool growth_check(judge *self, const program *built, finding *found,
                  bool *is_near_limit);

/* A short cut, for code that is slow even on a few cells, and would take a
 * minute to reach growth_check. It finds only a collapse that would fail there
 * too. */
bool growth_collapses(judge *self, const program *built, finding *found);

#endif
