/* When a submission came and when it was due, from wherever that is told. */
#ifndef GRADER_TIMES_H
#define GRADER_TIMES_H

#include "grader/staff/cohort.h"
#include "grader/staff/lateness.h"

/* `work` is the result of the person `owner`. All who share it have the latest
 * of their deadlines. Adds to `warning` what the staff should settle, if any.
 * `told` is what the work should keep of its times. */
lateness lateness_of_work(const cohort *class, size_t owner, const result *work,
                          told_times *told, text *warning);

#endif
