/* The runtime, which make builds once for each compiler. */
#ifndef JUDGE_RUNTIME_BUILD_H
#define JUDGE_RUNTIME_BUILD_H

#include "judge/object.h"

/* Finds the program for this flavour, having it built if need be, and fills
 * self->runtime_symbols. */
bool runtime_get(judge *self, flavor style, path *built, finding *trouble);

#endif
