/* All that is known of one student, as OUT/students/SLUG.json holds it. The
 * format is in handouts/grading.md. */
#ifndef GRADER_RESULT_H
#define GRADER_RESULT_H

#include "grader/intake/intake.h"
#include "score/score.h"

#include <jansson.h>

/* All that an assessment depends on. While it is the same, so is the
 * assessment. */
typedef struct {
    digest code, tests;
} step_fingerprints;

typedef struct {
    bool exists, is_graded;
    points earned, worth;
    points automatic, penalty; /* these three tell why it changes */
    digest contents;
} stored_total;

/* When work came, by the clock, or "". A worksheet and the staff tell only of
 * the last version, so each version keeps what they said while it was that. */
typedef struct {
    date_words by_sheet, by_staff;
} told_times;

/* `{0}` is an empty result. */
typedef struct {
    student who;
    intake_notes files;
    char sandbox[16];
    char fault[512]; /* why there is no grade; "" if there is one */
    scorecard card;
    step_fingerprints fingerprints[MAX_STEPS]; /* beside card.steps */
    char version[24];     /* its slug in the student's work_folder */
    string_list versions; /* all those, oldest first, if there are several */
    told_times times;
    told_times times_before; /* the last that an earlier version had */
    bool is_borrowed;        /* it is a partner's or a team's, or blank */
    digest replaced; /* the `contents` that c0280ff's ADD=yes put aside, or 0 */
    stored_total reported; /* the grade in the last reports */
} result;

bool is_graded(const result *of);

/* Whether a later version of the work has come. */
bool is_superseded(const result *of);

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

/* Loads one of the versions that `of` lists. */
bool version_require(const char *out, const result *of, size_t index,
                     result *loaded, text *error);

/* Stores `saved` as one of its student's versions. */
bool version_save(const result *saved, const char *out, text *error);

void result_free(result *owned);

#endif
