/* Worlds that are too large for the model, but whose answer is known. */
#ifndef MODELS_HASHED_GENERATION_H
#define MODELS_HASHED_GENERATION_H

#include "runtime/model.h"

/* About `cells` cells of upright blinkers, each `stride` on from the last. */
input blinkers(size_t cells, posn stride);

#endif
