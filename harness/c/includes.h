/* What a C file includes, found without the compiler so that it costs nothing.
 * It errs on the side of too much: it follows a line inside #if 0 too. */
#ifndef C_INCLUDES_H
#define C_INCLUDES_H

#include "base/base.h"

/* Where a file that a step includes is looked for, and one that tests do. */
#define STEP_INCLUDES "include"
#define TEST_INCLUDES "include harness tests"

/* Folds into `sum` the contents of `file` and of all that it includes, looking
 * beside it and then in `folders`, which are blank-separated. So a new header
 * that would be found first changes the sum too. An #include of a macro makes
 * it differ on every run. Appends the files that it read to `files`. */
digest digest_with_includes(digest sum, const char *file, const char *folders,
                            string_list *files);

/* The file, made plain. Empty if it cannot be read. */
text source_read(const char *file);

/* The headers behind COURSE_HEADER, one after another. */
text provided_headers(void);

/* Appends the headers in `folder` that are handed in with the answers: plain
 * files, not named like one of the kit's or the C library's. */
void list_own_headers(const char *folder, string_list *headers);

#endif
