/* Everything that is made from a finished run's results. */
#ifndef GRADER_REPORTS_H
#define GRADER_REPORTS_H

#include "grader/report/gradebook.h"

/* Writes the reports into run->out, and a digest to standard output. Also
 * returns false, after writing them, if any student is left without a grade. */
bool write_reports(const run_record *run, gradebook *book, text *error);

#endif
