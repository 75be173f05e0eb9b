/* What the search for the nearest working program means for a grade. */
#ifndef SCORE_MEND_H
#define SCORE_MEND_H

#include "search/repair.h"

typedef struct {
    bool was_searched;
    unsigned edit_count; /* 0 if nothing mends it */
    struct {
        unsigned line;
        char kind[64];                /* in words */
        char before[640], after[640]; /* whole lines */
    } edits[MOST_EDITS];
    char mistake[160]; /* one line, the same for all whom such edits mend */
} mend;

/* The mend that `found` makes of `source`, the student's file. Edits that write
 * over a third of what its functions then hold are no mend: the answer would
 * be the search's work, not the student's. */
mend mend_of(const repair *found, const text *source);

#endif
