/* Writing an archive, through libarchive. */
#ifndef GRADER_PACKING_H
#define GRADER_PACKING_H

#include "base/base.h"

#include <stdio.h>
#include <sys/types.h>

/* `ending` is one such as ".zip" or ".tar.gz". Returns NULL if it cannot. */
struct archive *packing_open(FILE *to, const char *ending);

bool packing_add(struct archive *to, const char *name, const text *contents,
                 mode_t mode);

/* Frees it, and leaves the stream open. Returns whether the archive is whole.
 */
bool packing_close(struct archive *packed);

#endif
