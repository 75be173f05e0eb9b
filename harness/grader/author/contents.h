/* Which files go into an edition. Nothing goes out just because it lies in one
 * of the kit's folders: it is the kit's own, or a declared step's, or a file
 * that one of those includes or links to. */
#ifndef GRADER_AUTHOR_CONTENTS_H
#define GRADER_AUTHOR_CONTENTS_H

#include "course/course.h"

/* The README of a student edition. */
#define START_PAGE "handouts/start.md"

typedef struct {
    const course *all;
    step_set steps; /* those that it has */
    bool is_students;
} readership;

/* Appends every file in the kit's folders but an editor's leavings. Like all
 * names here, they are paths from the top of the kit. */
void list_kit(string_list *names);

/* Whether the file goes to these readers even if nothing names it. */
bool is_always_given(const readership *readers, const char *name);

/* Whether it is kept from them even if something does. */
bool is_withheld(const readership *readers, const char *name);

/* Adds to `names` each file that `contents`, those of `name`, include or link
 * to, unless it is withheld or there already. */
void add_named_files(const readership *readers, const char *name,
                     const char *contents, string_list *names);

#endif
