/* The sum behind a step's points for code, set out for a student to check. */
#ifndef SCORE_WORKING_H
#define SCORE_WORKING_H

#include "score/scorecard.h"

/* Adds the counts behind one of the parts for code, as part of a line. */
void add_part_reason(text *to, const step_score *step, step_part part);

/* For a step that is not done: each function's share, the sum by its tests, and
 * any edits that repair it with the sum by those. */
void add_working(text *to, const step_score *step);

#endif
