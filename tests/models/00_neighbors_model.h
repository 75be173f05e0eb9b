/* The fields of `input` that step 00 uses. `count` is how many cells `out`
 * holds before the call. */
#ifndef MODELS_NEIGHBORS_H
#define MODELS_NEIGHBORS_H

enum {
    OF_ONE_CELL, /* neighbors(cell, &out) */
    OF_A_WORLD,  /* all_neighbors(cells, &out) */
};

#endif
