/* Which submissions are alike. */
#ifndef GRADER_SIMILAR_SIMILAR_H
#define GRADER_SIMILAR_SIMILAR_H

#include "grader/results/results.h"

/* copies.c: a student's own code, and whether it is ours. It needs no sim_c. */

typedef enum {
    AS_WORDS, /* for sim_c, which so meets no student's bytes */
    AS_BYTES, /* one for each token, but none for a brace */
} code_form;

/* Adds the C of `file` with all names alike and all literals, and without
 * comments or what it has in common with `stub`. Either file may be absent. */
void add_own_code(text *to, const char *file, const char *stub, code_form form);

/* Flags each of the step's files in `folder` that is one of ours in solutions/,
 * or a part of a model. */
void flag_copies(flag_list *to, const course_step *step, const char *folder);

/* likeness.c: how alike files are, by sim_c from Debian's similarity-tester. */

typedef struct {
    size_t a, b;
    int part;          /* the per cent of a that b has */
    int share, tokens; /* the mean of their two parts; how much that is */
} pair;

/* Compares the `count` files named 0, 1 and so on in `folder`. Each pair is at
 * [a * count + b] of an array that the caller frees. */
pair *measure_pairs(const char *folder, size_t count);

#endif
