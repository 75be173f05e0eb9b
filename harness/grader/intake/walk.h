/* The entries of a folder or an archive, one at a time. Nothing is ever written
 * under an entry's own name and no link is followed, so no name can do harm. */
#ifndef GRADER_WALK_H
#define GRADER_WALK_H

#include "base/base.h"

#include <stdint.h>

#define MAX_ARCHIVE_BYTES ((size_t)64 << 20)

typedef enum {
    ENTRY_FILE,
    ENTRY_FOLDER,
    ENTRY_LINK,       /* or a device, or a pipe */
    ENTRY_ESCAPING,   /* its name is absolute, or holds ".." */
    ENTRY_UNREADABLE, /* a fault of this machine, such as a permission */
} entry_kind;

typedef struct {
    const char
        *name; /* UTF-8, with '/' between its parts and none at the end */
    entry_kind kind;
    uint64_t size;

    /* Where entry_read finds it: at most one is set. */
    const char *file;
    struct archive *archive;
    const text *contents;
} entry;

/* Litter such as __MACOSX, ._* and .git is never visited. */
typedef void (*entry_fn)(const entry *item, void *context);

/* What may still be spent on one student's archives, however they nest. */
typedef struct {
    int64_t bytes, entries;
} allowance;

/* Returns false if it holds more than `limit` bytes or cannot be read. */
bool entry_read(const entry *item, size_t limit, text *contents);

/* These two return false, with the cause in `error`, if they did not reach the
 * end. `source` is a folder or an archive. */
bool walk_source(const char *source, entry_fn visit, void *context,
                 text *error);
bool walk_packed(const text *archive, allowance *left, entry_fn visit,
                 void *context, text *error);

/* The length of the ending, such as ".tar.gz", that marks an archive; or 0. */
size_t archive_ending(const char *name);

#endif
