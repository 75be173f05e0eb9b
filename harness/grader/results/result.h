/* All that is known of one student, as OUT/students/SLUG.json holds it. The
 * format is in handouts/grading.md. */
#ifndef GRADER_RESULT_H
#define GRADER_RESULT_H

#include "grader/intake/pick.h"
#include "grader/intake/roster.h"
#include "score/scorecard.h"

#include <jansson.h>

/* All that an assessment depends on. While it is the same, so is the
 * assessment. */
typedef struct {
    digest code, tests;
} step_fingerprints;

typedef struct {
    bool exists, is_graded;
    points earned, worth;
} stored_total;

/* `{0}` is an empty result. */
typedef struct {
    student who;
    intake_notes files;
    char sandbox[16];
    char fault[512]; /* why there is no grade; "" if there is one */
    scorecard card;
    step_fingerprints fingerprints[MAX_STEPS]; /* beside card.steps */
    bool is_added;         /* with ADD=yes, so that it outlasts a regrade */
    bool is_borrowed;      /* it is a partner's or a team's, or blank */
    digest replaced;       /* the `contents` of the files before these */
    stored_total reported; /* the grade in the last reports */
} result;

bool is_graded(const result *of);

/* Keeps the first fault, as one line. */
void result_set_fault(result *of, const char *fault);

/* The part of the feedback that is about files. */
void add_file_notes(text *to, const result *of);

/* Writes the JSON in one step. It takes over `settled`, whose members replace
 * or join the automatic ones. With NULL, the result waits for its reports. */
bool result_save(const result *saved, json_t *settled, const char *out,
                 text *error);

/* Returns false, leaving it empty, if the file is absent or is no result. */
bool result_load(const char *out, const char *slug, result *loaded);

/* The same, with the cause in `error`. */
bool result_require(const char *out, const char *slug, result *loaded,
                    text *error);

void result_free(result *owned);

#endif
