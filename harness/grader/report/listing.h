/* A student's files as HTML, for report.html. */
#ifndef GRADER_LISTING_H
#define GRADER_LISTING_H

#include "grader/results/result.h"

#include <stdio.h>

/* Shows each file in OUT/code/ that is not still the stub, and marks the lines
 * that the feedback names or that an edit repairs. */
void put_listings(FILE *to, const char *out, const result *work);

#endif
