/* What the files beside a source have to do with its errors. */
#ifndef C_SIBLINGS_H
#define C_SIBLINGS_H

#include "c/clues.h"

/* The name of the first NN_name.c in `folder` that defines the function, or "".
 */
path sibling_defining(const char *folder, const char *function);

/* add_error_clues, for an error in `source` or in one of the headers of
 * `folder`. `name` is the source's own, without its folder. */
void add_clues_in_folder(clue_set *to, const compile_error *error,
                         const char *name, const text *source,
                         const char *folder);

#endif
