/* What of the kit a student gets, and how it reads there. */
#ifndef AUTHOR_STUDENTS_H
#define AUTHOR_STUDENTS_H

#include "base/files.h"

/* `name` is a path from the top of the kit. Nothing in solutions/ is. */
bool is_for_students(const char *name);

/* Rewrites the contents of a page or of a file of rules, and leaves any other
 * alone. `about` takes the place of a page's line "<!-- this edition -->".
 * handouts/instructor.md has the other marks. Returns false, with file and line
 * in `error`, if they do not pair up. */
bool adapt_for_students(const char *name, text *contents, bool has_references,
                        const char *about, text *error);

#endif
