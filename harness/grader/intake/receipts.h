/* Blackboard's receipts, which give the full names of students, their exact
 * usernames, and the true names of files that Blackboard mangled. */
#ifndef GRADER_RECEIPTS_H
#define GRADER_RECEIPTS_H

#include "grader/intake/names.h"
#include "grader/intake/walk.h"

typedef struct {
    string_list people; /* in threes: start of the name, full name, username */
    string_list files; /* in threes: name in the download, true name, receipt */
    char title[256];   /* the assignment's, and the '_' after it */
} receipts;

/* An entry_fn that adds the entry to the `receipts` if it is one. */
void receipts_read(const entry *item, void *known);

/* read_upload_name, with what the receipts add to it. */
bool receipts_identify(const receipts *known, const char *top, bool is_a_folder,
                       upload *read);

void receipts_free(receipts *owned);

#endif
