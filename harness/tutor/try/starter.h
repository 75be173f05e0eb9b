/* Whether a file has a main, and one to start from if it has not. */
#ifndef TUTOR_TRY_STARTER_H
#define TUTOR_TRY_STARTER_H

#include "course/course.h"

/* Goes by the file's tokens, so it need not compile. */
bool file_has_main(const char *file);

/* Adds code to paste at the end of the step's file. */
void add_starter(text *to, const course_step *step);

#endif
