/* How the files that a student gets read in their edition. */
#ifndef GRADER_AUTHOR_STUDENTS_H
#define GRADER_AUTHOR_STUDENTS_H

#include "grader/author/contents.h"

/* Rewrites the contents of a page, a file of rules or the course's header, and
 * leaves any other alone. `about` takes the place of a page's line
 * "<!-- this edition -->". handouts/instructor.md has the other marks. Returns
 * false, with file and line in `error`, if they do not pair up. */
bool adapt_for_students(const readership *readers, const char *name,
                        text *contents, bool has_references, const char *about,
                        text *error);

#endif
