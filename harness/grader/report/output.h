/* A report, written as it is made and put in place only when whole. The escapes
 * take text that is already safe to print. */
#ifndef GRADER_OUTPUT_H
#define GRADER_OUTPUT_H

#include "base/files.h"

#include <stdio.h>

typedef bool (*write_fn)(FILE *to, const void *context, text *error);

/* Returns false, with the cause in `error`, if `write` or the disk fails. */
bool write_output(const char *file, write_fn write, const void *context,
                  text *error);

/* As the text of an element or attribute, in HTML or XML. */
void put_markup(FILE *to, const char *string);

/* As one field of a CSV file, which no spreadsheet will take for a formula. */
void put_field(FILE *to, const char *string, char separator);

#endif
