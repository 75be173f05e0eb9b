/* How the files that a student gets read in their edition. */
#ifndef GRADER_AUTHOR_STUDENTS_H
#define GRADER_AUTHOR_STUDENTS_H

#include "grader/author/contents.h"

/* Takes out of a page, a file of rules or the course's header what speaks of
 * steps and commands that this edition lacks. Leaves any other file alone. */
void adapt_for_students(const readership *readers, const char *name,
                        text *contents, bool has_references);

/* START_PAGE, with links that work from the top of the kit. A course that has
 * none gets its title. */
text students_readme(void);

#endif
