/* OUT/kept/: what earlier runs were told, and what they wrote in a gradebook.
 * No regrade could work it out again, so `make clean` spares it. */
#ifndef GRADER_RECORD_H
#define GRADER_RECORD_H

#include "grader/results/document.h"

typedef struct {
    path adjustments; /* the last ADJUST, in full; or "" */
    path column;      /* the COLUMN of the kept gradebook, or "" */
    json_t *written;  /* for each cell of a gradebook, our values in order */
} grade_record;

path kept_gradebook(const char *out);

/* An OUT with no record has an empty one. Free it either way. */
bool record_load(const char *out, grade_record *loaded, text *error);

bool record_save(const grade_record *saved, const char *out, text *error);
void record_free(grade_record *owned);

void record_note(grade_record *in, const char *cell, const char *value);

/* The last value that we wrote there, or "". */
const char *record_last(const grade_record *in, const char *cell);

/* Whether we wrote `value` there. If so, the gradebook has taken it, and what
 * we wrote before it is forgotten: should that come back, a person did it. */
bool record_recognize(grade_record *in, const char *cell, const char *value);

#endif
