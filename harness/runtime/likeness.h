/* How near an answer is to the right one. */
#ifndef RUNTIME_LIKENESS_H
#define RUNTIME_LIKENESS_H

#include "runtime/model.h"
#include "runtime/protocol.h"

/* An answer of several items is nearly right if it shares half of its distinct
 * items with the right one, and half of that one's. */
case_mark likeness(const step_model *step, const answer *expected,
                   const answer *got);

#endif
