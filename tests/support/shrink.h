/* The search for a smallest input on which a step is still wrong. */
#ifndef SUPPORT_SHRINK_H
#define SUPPORT_SHRINK_H

#include "support/subject.h"

/* Returns an input from which no item can be dropped, and in which no number
 * can be brought nearer to 0, without the answer coming right. The effort is
 * bounded by a count of work, never by the clock, so the result repeats. */
input shrink(const subject *step, input failing);

#endif
