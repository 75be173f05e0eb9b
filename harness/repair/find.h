/* The small edits of a C source: each undoes one slip, and none writes a
 * missing piece of an algorithm.
 *
 * `source` may hold any bytes. `headers` is the text of the headers that it can
 * include, each after those that it needs; common standard headers are known.
 * The same arguments always give the same list, likeliest first, in which no
 * two edits give the same tokens. Edits that plainly cannot compile are left
 * out. The work is bounded: a very long source gets only its likelier edits,
 * and one beyond either limit below gets none. */
#ifndef REPAIR_FIND_H
#define REPAIR_FIND_H

#include "c/c.h"

enum { EDITS_MOST_BYTES = 64 * 1024, EDITS_MOST_TOKENS = 5000 };

/* For a source that compiles. */
edit_list edits_find(const text *source, const char *headers);

/* For a source that does not: the edits that may repair the first error in
 * `messages`, which are GCC's or Clang's. With -fdiagnostics-parseable-fixits,
 * the compiler's own suggestions come first. Empty if no error has a line.
 *
 * A source with no #include "..." is offered the first such line of `headers`,
 * so begin them with the line that a source should have. */
edit_list edits_for_errors(const text *source, const char *headers,
                           const char *messages);

#endif
