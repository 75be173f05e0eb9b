/* A recording as lines for the screen: each line of code that ran, with what it
 * changed. Loops and repeated calls are folded until it is short. */
#ifndef TUTOR_TRACE_FOLDING_H
#define TUTOR_TRACE_FOLDING_H

#include "debugger/debugger.h"

void fold_recording(const recording *made, const debugged_source *code,
                    string_list *lines);

#endif
