/* What the search for the nearest working program found, in words. */
#ifndef EXPLAIN_REPAIR_H
#define EXPLAIN_REPAIR_H

#include "repair/repair.h"

/* Adds where the edits are, with the lines quoted, but not what they are. The
 * file lies in `folder`. Adds nothing if none was found. */
void add_repair_places(text *to, const repair *found, const char *folder);

/* Adds a word of caution if the line calls another function of `source`: the
 * edit may only make up for a fault in there. */
void add_repair_caveat(text *to, const repair *found, const char *source);

/* Adds the lines before and after, marked with - and +. */
void add_edit(text *to, const shown_edit *shown);

#endif
