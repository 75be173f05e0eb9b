/* A folder to work in that outlasts neither Ctrl-C nor, for long, a crash. */
#ifndef BASE_SCRATCH_H
#define BASE_SCRATCH_H

#include "base/files.h"

typedef struct {
    path folder; /* absolute; others may pass through it, but not list it */
    int lock;    /* held for as long as the folder is in use */
} scratch;

/* Makes a new folder in `parent`, and removes those there that nobody uses. A
 * signal that ends the program removes the one that was opened last. On failure
 * it leaves errno set, and nothing to close. */
bool scratch_open(scratch *opened, const char *parent);
void scratch_close(scratch *owned);

/* 0 if a few megabytes can be written there, or else the errno. */
int scratch_shortage(const scratch *in);

#endif
