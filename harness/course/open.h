/* How a command starts on the course. */
#ifndef COURSE_OPEN_H
#define COURSE_OPEN_H

#include "course/steps.h"

/* Like course_load. It also fails, with the file and the remedy in `error`, if
 * a step has a file in a form that the kit no longer reads. In the full kit it
 * refreshes the generated copies, as course/stubs.h says. */
bool course_open(course *loaded, text *error);

#endif
