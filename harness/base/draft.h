/* A file that is written under another name and put in place when whole, so
 * that no reader and no interruption ever finds half of it. Functions that
 * return false leave errno set. */
#ifndef BASE_DRAFT_H
#define BASE_DRAFT_H

#include "base/files.h"

#include <stdio.h>

typedef struct {
    FILE *stream; /* write here; draft_publish notices any failure */
    path name, temporary;
    bool keeps_existing; /* set it to fail with EEXIST in place of replacing */
    bool is_precious;    /* set it to wait until the bytes are on the disk */
} draft;

/* Starts the file `name`, in a folder that exists. After success, end it with
 * one of the two below. */
bool draft_open(draft *opened, const char *name);

/* Gives the file its name. On failure, what had that name is as it was. */
bool draft_publish(draft *written);

/* Leaves no trace of it, and errno as it was. */
void draft_discard(draft *unwanted);

#endif
