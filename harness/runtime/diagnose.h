/* Naming the cause of a wrong answer, from the step's behaviour alone. */
#ifndef RUNTIME_DIAGNOSE_H
#define RUNTIME_DIAGNOSE_H

#include "runtime/attempt.h"
#include "runtime/protocol.h"

/* What can be said for certain from one wrong attempt. */
wrong_cause diagnose_plainly(const attempt *wrong);

/* Makes more calls to find out more. `*misconception` is set if just one
 * explains both attempts and the answers to many other inputs. */
wrong_cause diagnose(const step_model *step, const attempt *first,
                     const attempt *smallest, const char **misconception);

#endif
