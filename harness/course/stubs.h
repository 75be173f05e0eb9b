/* Keeps STUBS_FOLDER, which nobody edits, up to date. People work in
 * exercises/, so once a stub is on record only make stub replaces it. */
#ifndef COURSE_STUBS_H
#define COURSE_STUBS_H

#include "course/steps.h"

/* Marks each place in a new step's files that its author has yet to write. */
#define UNWRITTEN_MARK "FILL IN"

/* Whether the file is there, and still holds UNWRITTEN_MARK. */
bool is_unwritten(const char *file);

/* Whether the file has functions, and nothing in any braces but a TODO. */
bool is_bare_stub(const char *file);

/* Writes the step's starter test from its handout, also in exercises/ unless
 * that one holds work. If no stub is on record, or only an unwritten one, takes
 * a bare one from exercises/. A failure to write stops nothing. */
void stubs_refresh(const course_step *step);

#endif
