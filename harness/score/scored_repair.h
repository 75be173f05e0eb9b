/* What the search for the nearest working program means for a grade. */
#ifndef SCORE_SCORED_REPAIR_H
#define SCORE_SCORED_REPAIR_H

#include "repair/repair.h"

typedef struct {
    bool was_searched;
    unsigned edit_count; /* 0 if nothing repairs it */
    struct {
        char file[256]; /* "" in a stored result that names none: the step's */
        unsigned line;
        char kind[64];                /* in words */
        char before[640], after[640]; /* whole lines */
    } edits[MOST_EDITS];
    char mistake[160]; /* one line, the same for all whom such edits repair */
    search_ending ending;
    bool is_withheld; /* Feedback names the lines alone. This is not stored. */
} scored_repair;

/* Edits that write over a third of the code that then runs are no repair: the
 * answer would be the search's work, not the student's. */
scored_repair scored_repair_of(const repair *found);

/* The file of an edit in the step called `stem`. */
path repaired_file(const scored_repair *found, size_t index, const char *stem);

#endif
