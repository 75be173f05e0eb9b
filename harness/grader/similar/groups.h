/* Alike pairs, gathered so that many copies of one answer take one line. */
#ifndef GRADER_GROUPS_H
#define GRADER_GROUPS_H

#include "grader/similar/likeness.h"

enum { LEAST_SHARE = 30 };

typedef struct {
    size_t a, b;
    unsigned share, tokens; /* the mean of their two shares; how much that is */
} pair;

pair pair_of(const likeness *measured, size_t a, size_t b);

/* A pair, and all who are about as close to both and to each other. */
typedef struct {
    pair first;
    size_t *members; /* those two, and then the rest */
    size_t length;
    unsigned least_share; /* of any two of them */
} group;

typedef void (*group_fn)(const group *alike, void *context);

/* Closest first. Each pair of LEAST_SHARE or more that has one of the first
 * `students` in it is in some group, so groups may overlap. */
void each_group(const likeness *measured, size_t students, group_fn visit,
                void *context);

#endif
