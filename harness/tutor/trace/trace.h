/* make trace: a recorded call, as lines on a screen. */
#ifndef TUTOR_TRACE_TRACE_H
#define TUTOR_TRACE_TRACE_H

#include "tutor/tutor.h"

/* Adds each line of code that ran, with what it changed. Loops and repeated
 * calls are folded until it is short. */
void fold_recording(const recording *made, const debugged_source *code,
                    string_list *lines);

#endif
