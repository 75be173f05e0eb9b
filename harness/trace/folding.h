/* A recording as lines for the screen: each line of code that ran, with what it
 * changed. Loops and repeated calls are folded until it is short. */
#ifndef TRACE_FOLDING_H
#define TRACE_FOLDING_H

#include "trace/recording.h"

void fold_recording(const recording *made, const source *code,
                    string_list *lines);

#endif
