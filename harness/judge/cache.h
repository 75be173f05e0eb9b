/* What the judge keeps between runs. A damaged file counts as absent. */
#ifndef JUDGE_CACHE_H
#define JUDGE_CACHE_H

#include "base/digest.h"
#include "base/files.h"

#define CACHE_FOLDER "build/cache"

/* An entry is `size` bytes at `fixed` and then, unless it is NULL, `rest`. Keys
 * cover the judge's own source, so a struct always has our layout. */
bool cache_store(const char *folder, digest key, const void *fixed, size_t size,
                 const text *rest);
bool cache_load(const char *folder, digest key, void *fixed, size_t size,
                text *rest);

/* A program or object is kept whole, under the digest of its contents. */
bool cache_store_file(const char *folder, const char *file, digest *name);
bool cache_has_file(const char *folder, digest name);
path cache_file(const char *folder, digest name);

#endif
