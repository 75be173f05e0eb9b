/* How alike submissions are, by sim_c from Debian's similarity-tester. */
#ifndef GRADER_LIKENESS_H
#define GRADER_LIKENESS_H

#include "base/base.h"

/* Adds the C of `file` as sim_c should see it: without comments, and without
 * what it has in common with `stub`. Either file may be absent. */
void add_own_code(text *to, const char *file, const char *stub);

typedef struct {
    size_t count;
    unsigned *tokens;      /* how long each is */
    unsigned char *shares; /* [a * count + b]: the per cent of a that b has */
} likeness;

/* Compares each pair of the `count` files named 0, 1 and so on in `folder`.
 * Free it either way. */
bool likeness_measure(const char *folder, size_t count, likeness *measured,
                      text *error);
void likeness_free(likeness *owned);

#endif
