/* How each test fares, where a verdict stops at the first that fails. */
#ifndef TUTOR_LISTING_H
#define TUTOR_LISTING_H

#include "tutor/tutor.h"

/* A line for each test of the step. Nothing, if its file cannot be run. */
void print_every_test(tutor *self, const course_step *step);

/* Counts and names the student's own tests that fail, on their code or on the
 * reference. */
void print_failing_own_tests(tutor *self, const course_step *step,
                             bool on_reference);

#endif
