/* The search for a smallest input on which a step is still wrong. */
#ifndef RUNTIME_SHRINK_H
#define RUNTIME_SHRINK_H

#include "runtime/model.h"

/* Returns an input from which no item can be dropped, and in which no number
 * can be brought nearer to 0, without the answer coming right. The effort is
 * bounded by a count of work, never by the clock, so the result repeats. */
input shrink(const step_model *step, input failing);

#endif
