/* Which parts of a C file can ever run. */
#ifndef C_REACH_H
#define C_REACH_H

#include "c/program.h"

/* For each token, whether the `functions` need it: they do not need what they
 * never name, directly or not, nor an `if (0)`. Whatever the compiler's
 * `messages` show an error in is needed too, as nothing runs until that is
 * repaired. Free the result. */
bool *tokens_needed(const parsed_file *code, const string_list *functions,
                    const char *messages);

/* For each token, whether it follows a return or its like in the same block.
 * Such code is needed, since the slip may be in the jump. Free the result. */
bool *tokens_jumped_over(const parsed_file *code);

#endif
