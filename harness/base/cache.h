/* What is kept between runs. A damaged file counts as absent. */
#ifndef BASE_CACHE_H
#define BASE_CACHE_H

#include "base/digest.h"
#include "base/files.h"

#define CACHE_FOLDER "build/cache"

/* An entry is `size` bytes at `fixed` and then, unless it is NULL, `rest`. A
 * key must cover the caller's own source, so that a struct has the same layout.
 */
bool cache_store(const char *folder, digest key, const void *fixed, size_t size,
                 const text *rest);
bool cache_load(const char *folder, digest key, void *fixed, size_t size,
                text *rest);

path cache_file(const char *folder, digest key);

#endif
