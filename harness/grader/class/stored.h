/* What a new download means for the students whom OUT already holds. */
#ifndef GRADER_STORED_H
#define GRADER_STORED_H

#include "grader/class/marker.h"
#include "grader/intake/intake.h"

typedef struct {
    path whole; /* OUT, even for a shard */
    shard share;
    bool takes_left;     /* ADD=yes, which brings back everyone in left/ */
    string_list removed; /* slugs */
    /* First those who must be marked: the download's, and any whose result is a
     * fault or is by other points. The rest of the class follows. */
    roster class;
    size_t marked, absent;
} intake_plan;

/* Appends the slugs of the students of `out` whom the option REMOVE names. */
bool read_removals(char *const *argv, const char *out, string_list *slugs,
                   text *error);

/* `plan->class` starts as the whole download's roster. A student who is known
 * under another slug gets it back, and so does their spool. It changes nothing
 * in OUT. */
bool join_stored(const marker *self, intake_plan *plan, text *error);

/* Moves back from left/ what it has of the student. */
bool bring_back(const char *out, const char *slug, text *error);

/* Whether `out` has all the work of the student's that `other` has. */
bool has_work_of(const char *out, const char *other, const char *slug);

/* Whether both count the same steps, for the same points. */
bool is_same_rubric(const scorecard *a, const scorecard *b);

#endif
