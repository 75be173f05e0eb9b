/* All that one student has sent for an assignment, in the order it came. */
#ifndef GRADER_HISTORY_H
#define GRADER_HISTORY_H

#include "base/base.h"
#include "grader/intake/names.h"

/* What came at one time. Every string of the lists is safe to print. */
typedef struct {
    upload_stamp stamp;
    unsigned download;  /* which of the student's downloads first held it */
    digest source;      /* of the path of that download */
    digest fingerprint; /* of the files, however they were packed */
    string_list names;  /* the student's own, of the files that may count */
    text *contents;     /* beside `names` */
    string_list flags, ignored;
} delivery;

/* `{0}` is empty. */
typedef struct {
    delivery *items;
    size_t length;
} history;

/* Takes over `contents`. */
void delivery_add(delivery *to, const char *name, text contents);

/* Takes over `one`, and puts it last unless its stamp shows that it came before
 * another. Returns its place, which is good until the next call. */
delivery *history_add(history *to, delivery one);

/* Takes over a download's deliveries. Those that `to` has already stay where
 * they are, so giving an old download again changes nothing. */
void history_join(history *to, history *download, digest source);

/* Whether `whole` has every delivery of `part`. */
bool history_covers(const history *whole, const history *part);

void history_free(history *owned);

#endif
