/* Which submissions are alike. */
#ifndef GRADER_SIMILAR_SIMILAR_H
#define GRADER_SIMILAR_SIMILAR_H

#include "grader/results/results.h"

/* likeness.c: how alike submissions are, by sim_c from Debian's
 * similarity-tester. */

/* Adds the C of `file` as sim_c should see it: without comments, and without
 * what it has in common with `stub`. Either file may be absent. */
void add_own_code(text *to, const char *file, const char *stub);

typedef struct {
    size_t count;
    unsigned *tokens;      /* how long each is */
    unsigned char *shares; /* [a * count + b]: the per cent of a that b has */
} likeness;

/* Compares each pair of the `count` files named 0, 1 and so on in `folder`. */
likeness likeness_measure(const char *folder, size_t count);
void likeness_free(likeness *owned);

/* copies.c: flags each of the step's files in `folder` that is one of ours in
 * solutions/, or a part of a model. It needs no sim_c. */
void flag_copies(flag_list *to, const course_step *step, const char *folder);

/* groups.c: alike pairs, gathered so that many copies of one answer take one
 * line. */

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

/* Closest first. Each pair of LEAST_SHARE or more that has one of the first
 * `students` in it is in some group, so groups may overlap. Free each one's
 * members, and the array. */
group *find_groups(const likeness *measured, size_t students, size_t *found);

#endif
