/* A report, written as it is made and put in place only when whole. */
#ifndef GRADER_OUTPUT_H
#define GRADER_OUTPUT_H

#include "base/base.h"

#include <stdio.h>

typedef bool (*write_fn)(FILE *to, const void *context, text *error);

/* Returns false, with the cause in `error`, if `write` or the disk fails. */
bool write_output(const char *file, write_fn write, const void *context,
                  text *error);

#endif
