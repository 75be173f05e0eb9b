/* Feedback as one cell of a gradebook, which Moodle and Blackboard show as
 * HTML. */
#ifndef GRADER_COMMENT_H
#define GRADER_COMMENT_H

#include "grader/staff/grade.h"

/* Returns the mark by which it can be known again. */
short_string add_comment(text *to, const grade *one);

/* A digest of the letters and digits alone, as a platform may export a comment
 * with other line ends, and with or without its markup. */
short_string comment_mark(const char *comment, bool has_markup);

#endif
