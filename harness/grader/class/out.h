/* The folder OUT, as a whole. */
#ifndef GRADER_OUT_H
#define GRADER_OUT_H

#include "grader/staff/staff.h"

/* Makes it if need be, and waits until no other run is using it. It must not
 * lie within `submissions`, unless that is NULL. */
bool claim_out(const char *out, const char *submissions, text *error);

/* Claims the folder of a finished run, and opens that run and its cohort, which
 * has no people yet. Free and close them either way. */
bool open_finished(const course *all, const char *out, char *const *argv,
                   run_record *run, cohort *class, text *error);

/* Takes those whom the option REMOVE names off the run's list of students. */
bool apply_removals(char *const *argv, run_record *run, text *error);

#endif
