/* What a Moodle worksheet says in any language. Its titles and its words are
 * translated, but its columns keep their order and its cells their shapes:
 *
 *   id [name, other fields] status [opens, due, cut-off] [group] [marker]
 *   grade, most [workflow] changeable, submitted [text] marked [comment] */
#ifndef GRADER_WORKSHEET_H
#define GRADER_WORKSHEET_H

#include "grader/sheets/gradebook.h"

/* Finds the columns that no English title has given, for gradebook_open. */
void worksheet_find_columns(gradebook *book);

/* The date of the row's extension as it is spelled there, or "" if none. */
short_string worksheet_extension(const gradebook *book, size_t row);

bool worksheet_is_locked(const gradebook *book, size_t row);

/* The assignment's own deadline, or 0 if the sheet does not show it. Once
 * anyone has an override, every other row has this as its due date. */
instant worksheet_usual_due(const gradebook *book, const policy *rules);

#endif
