/* The seeded sample of a model's cases by which a failing answer is graded.
 * Unlike a test it goes on after a wrong answer, and marks each case. */
#ifndef RUNTIME_CASES_H
#define RUNTIME_CASES_H

#include "runtime/model.h"

/* Runs the cases from settings->first_case on. Before the first of all it says
 * what a trivial answer would get. Does nothing if `step` is NULL or has no
 * random inputs. */
void cases_run(const step_model *step);

#endif
