/* From one run of a test program to a verdict. */
#ifndef JUDGE_OUTCOME_H
#define JUDGE_OUTCOME_H

#include "judge/program.h"

/* Returns true if the run reached its end with nothing wrong. Otherwise puts
 * the first thing that went wrong in `result`. */
bool outcome_read(workshop *shop, const program *linked, checker under,
                  const transcript *run, verdict *result);

/* Names the test and the call that the verdict is about. */
void outcome_locate(const transcript *run, const moment *when, verdict *result);

#endif
