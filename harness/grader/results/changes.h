/* The totals that a regrade has changed. */
#ifndef GRADER_CHANGES_H
#define GRADER_CHANGES_H

#include "grader/results/result.h"

typedef struct {
    bool exists, is_graded;
    points earned, worth;
} stored_total;

/* What OUT holds for the student now. */
stored_total stored_total_of(const char *out, const char *slug);

/* Adds a line if the student had a result before, and another total now. */
void compare_totals(string_list *changes, const student *who,
                    stored_total before, stored_total now);

/* Prints the lines in order, and writes them to OUT/changes.txt. */
bool report_changes(string_list *changes, const char *out, text *error);

#endif
