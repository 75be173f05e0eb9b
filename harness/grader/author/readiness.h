#ifndef GRADER_AUTHOR_READINESS_H
#define GRADER_AUTHOR_READINESS_H

#include "score/score.h"

/* Whether students could work on each of `steps`, and would get no answer to
 * one that counts: its files compile, and its suite passes on its reference.
 * Adds a line to `report` for each fault, and for each warning. */
bool is_ready_to_hand_out(const course *all, step_set steps,
                          const assignment *task, text *report);

#endif
