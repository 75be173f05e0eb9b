/* Fingerprints that tell whether something has changed. This is FNV-1a, which
 * is no defence against someone who is looking for a collision. */
#ifndef BASE_DIGEST_H
#define BASE_DIGEST_H

#include <stddef.h>
#include <stdint.h>

/* Start from 0. Each function returns `sum` with something more folded in. */
typedef uint64_t digest;

digest digest_bytes(digest sum, const void *bytes, size_t length);
digest digest_number(digest sum, uint64_t number);

/* NULL counts as the empty string. */
digest digest_string(digest sum, const char *string);

/* The name and contents of a file, or of all the files below a folder. Times
 * play no part, and a name that does not exist is no error. */
digest digest_tree(digest sum, const char *name);

#endif
