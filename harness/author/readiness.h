#ifndef AUTHOR_READINESS_H
#define AUTHOR_READINESS_H

#include "score/assignment.h"

/* Whether students could work on every step, and would get no answer to one
 * that counts. Adds a line to `report` for each fault, and for each doubt. */
bool is_ready_to_hand_out(const course *all, const assignment *task,
                          text *report);

#endif
