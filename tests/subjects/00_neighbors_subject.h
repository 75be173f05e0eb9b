/* The fields of `input` that step 00 uses. `count` is how many cells `out`
 * holds before the call. */
#ifndef SUBJECTS_NEIGHBORS_H
#define SUBJECTS_NEIGHBORS_H

enum {
    OF_ONE_CELL, /* neighbors(cell, &out) */
    OF_A_WORLD,  /* all_neighbors(cells, &out) */
};

#endif
