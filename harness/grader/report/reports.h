/* Everything that is made from a finished run's results. */
#ifndef GRADER_REPORTS_H
#define GRADER_REPORTS_H

#include "grader/report/fill.h"

/* `class` has been opened on run->out. `notices` head the lines that need a
 * look. Writes the reports there, and a digest to standard output. Also returns
 * false, after writing them, if any student is left without a grade. */
bool write_reports(const run_record *run, cohort *class, replacing allowed,
                   const char *notices, text *error);

#endif
