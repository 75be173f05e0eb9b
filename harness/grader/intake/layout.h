/* Where in a download the students are, and whether there is just one. */
#ifndef GRADER_LAYOUT_H
#define GRADER_LAYOUT_H

#include "course/course.h"

typedef struct {
    path source;  /* the folder or archive to walk */
    path wrapper; /* "", or the folders around everything, ending in '/' */
    path owner;   /* if the source is one student's work, a name; else "" */
} download_layout;

/* Returns false, with the cause in `error`, if `source` cannot be read. */
bool layout_find(const char *source, const course *all, download_layout *found,
                 text *error);

/* The first part of `name`; and in `rest` what follows it, which may be "". */
short_string first_part(const char *name, const char **rest);

/* The last part of `name`, without an archive's ending. */
short_string owner_name(const char *name);

#endif
