/* Naming the cause of a wrong answer, from the step's behaviour alone. */
#ifndef SUPPORT_DIAGNOSE_H
#define SUPPORT_DIAGNOSE_H

#include "support/attempt.h"

/* What can be said for certain from one wrong attempt, or "". */
const char *diagnose_plainly(const attempt *wrong);

/* The one misconception that explains both attempts and the answers to many
 * other inputs. "" if there is none, or more than one. */
const char *diagnose(const subject *step, const attempt *first,
                     const attempt *smallest);

#endif
