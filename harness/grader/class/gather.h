/* Joining what a download has of a student to what OUT has of them. */
#ifndef GRADER_GATHER_H
#define GRADER_GATHER_H

#include "grader/class/marker.h"

typedef struct {
    history sent;
    /* Release a3425cd kept no files. If the download does not have them all
     * either, this is its result, which stands in for them; or else empty. */
    result unkept;
    digest replaced; /* as in a result */
} student_work;

/* Uses up the student's spool, if there is one, and stores the history.
 * `earlier` is their result so far. Free `work` either way. */
bool gather_work(const marker *self, const char *slug, const result *earlier,
                 student_work *work, text *fault);

void student_work_free(student_work *owned);

#endif
