/* Blackboard's receipts, which give the full names of students, their exact
 * usernames, and the true names of files that Blackboard mangled. */
#ifndef GRADER_RECEIPTS_H
#define GRADER_RECEIPTS_H

#include "grader/intake/names.h"
#include "grader/intake/walk.h"

typedef struct {
    string_list people;  /* in threes: start of the name, full name, username */
    string_list renames; /* in twos: the name in the download, the true one */
} receipts;

/* An entry_fn that adds the entry to the `receipts` if it is one. */
void receipts_read(const entry *item, void *known);

/* Corrects what read_upload_name made of `top`. */
void receipts_apply(const receipts *known, const char *top, upload *read);

void receipts_free(receipts *owned);

#endif
