/* The parts of a result that every hosted platform shows. */
#ifndef GRADER_PRESENT_H
#define GRADER_PRESENT_H

#include "grader/results/result.h"

/* Takes over the text. */
json_t *json_of_text(text *owned);

/* The table of points and the notes on files, or that the grader failed. */
void add_overview(text *to, const result *graded);

/* The platforms differ only in what they call the two numbers. */
json_t *json_of_test(const step_score *step, const char *earned_key,
                     const char *worth_key);

#endif
