/* What is written for each student: feedback/NAME.txt, and the grade in their
 * JSON. */
#ifndef GRADER_FEEDBACK_H
#define GRADER_FEEDBACK_H

#include "grader/staff/grade.h"

/* The whole of the feedback, without and with the line that names them. */
void add_feedback(text *to, const grade *one);
void add_letter(text *to, const grade *one);

/* Writes both files for everyone. */
bool write_feedback(const cohort *class, text *error);

#endif
