/* A filled gradebook, in the shape that its platform imports without harm. */
#ifndef GRADER_IMPORT_H
#define GRADER_IMPORT_H

#include "grader/sheets/gradebook.h"

/* What we have put in a row. */
typedef enum { FILLED_NOTHING, FILLED_GRADE, FILLED_BOTH } filling;

path filled_file(const char *out, platform on);

/* Moodle's second file to import. It exists only if a new grade must go beside
 * a comment that is someone else's. */
path grades_only_file(const char *out);

/* `filled` has an item for each row. Adds to `attention` what the platform may
 * skip. It uses up `book`. */
bool write_import(gradebook *book, const filling *filled, const char *out,
                  text *attention, text *error);

#endif
