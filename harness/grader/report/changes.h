/* What a run does to the grades that were last reported. */
#ifndef GRADER_CHANGES_H
#define GRADER_CHANGES_H

#include "grader/staff/grade.h"

/* These add lines to class->lowered, each with its cause, or to `others`. */
bool find_changes(cohort *class, string_list *others, text *error);
void note_lost_grade(cohort *class, const result *old, const char *cause);

/* For a cell of the file to import, which is about to get `amount`. `exported`
 * is what the export has there, and `written` what we last put there. */
void note_cell(cohort *class, const grade *one, points exported,
               const char *written, points amount);

/* Prints the lines, the lowered first, and writes them to OUT/changes.txt. */
bool write_changes(cohort *class, string_list *others, text *error);

#endif
