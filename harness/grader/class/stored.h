/* What a new download means for the students whom OUT already holds. */
#ifndef GRADER_STORED_H
#define GRADER_STORED_H

#include "grader/class/marker.h"

typedef struct {
    /* First those to mark: the download's, and any who were once added. With
     * ADD=yes the rest of the class follows, and stays as it is. */
    roster class;
    size_t marked;
    text notices; /* lines for the instructor */
} intake_plan;

/* `plan->class` starts as the download's roster. A student who is known under
 * another slug gets it back, and so does their spool. It changes nothing in
 * OUT, and fails if what is added would be graded by another rubric. */
bool join_stored(const marker *self, intake_plan *plan, text *error);

/* Brings back the results in left/ of those who are in the class again. */
bool bring_back(const char *out, const roster *class, text *error);

/* Whether both count the same steps, for the same points. */
bool is_same_rubric(const scorecard *a, const scorecard *b);

#endif
