/* The fields of `input` that step 08 uses. `cells` is the world, `count` is the
 * generation at which on_frame says stop, and `failing_step`, unless it is 0,
 * the generation that `step` fails to make. */
#ifndef MODELS_RUN_LIFE_H
#define MODELS_RUN_LIFE_H

enum {
    BY_LIFE,  /* `step` is Conway's rule */
    BY_DRIFT, /* `step` moves every cell one to the right */
};

#endif
