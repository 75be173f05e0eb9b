/* The instructor's gradebook, filled in. Only the grade and the feedback of
 * students who were graded change, and only where they are empty or ours. */
#ifndef GRADER_FILL_H
#define GRADER_FILL_H

#include "grader/report/import.h"
#include "grader/staff/cohort.h"

/* What may be replaced although we did not write it. */
typedef struct {
    bool grades, comments;
} replacing;

/* Reads the option REPLACE. */
bool read_replacing(char *const *argv, replacing *read, text *error);

/* Writes filled_file, and adds a line to `attention` for each student or row
 * that it could not pair off or had to leave alone. It uses up class->book. */
bool fill_gradebook(cohort *class, replacing allowed, text *attention,
                    text *error);

#endif
