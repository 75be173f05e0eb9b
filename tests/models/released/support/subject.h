/* The headers in support/ and subjects/ keep working the SPEC suites and the
 * models in tests/subjects/ that include them. Each leads to today's header,
 * and gives it the names that they use. */
#ifndef RELEASED_SUBJECT_H
#define RELEASED_SUBJECT_H

#include "runtime/model.h"

typedef step_model subject;
#define step_subject the_model
#define model predict
#define twists misconception_count

#endif
