/* All that is known of one student, as OUT/students/SLUG.json holds it. The
 * format is in handouts/grading.md. */
#ifndef GRADER_RESULT_H
#define GRADER_RESULT_H

#include "grader/intake/pick.h"
#include "grader/intake/roster.h"
#include "score/scorecard.h"

/* All that an assessment depends on. While it is the same, so is the
 * assessment. */
typedef struct {
    digest code, tests;
} step_fingerprints;

/* `{0}` is an empty result. */
typedef struct {
    student who;
    intake_notes files;
    char sandbox[16];
    char fault[512]; /* why there is no grade; "" if there is one */
    scorecard card;
    step_fingerprints fingerprints[MAX_STEPS]; /* beside card.steps */
} result;

bool is_graded(const result *of);

/* Keeps the first fault, as one line. */
void result_set_fault(result *of, const char *fault);

/* The whole of the feedback, and just the part that is about files. */
void add_feedback(text *to, const result *of);
void add_file_notes(text *to, const result *of);

/* Writes OUT/feedback/SLUG.txt and then the JSON, each in one step. */
bool result_save(const result *saved, const char *out, text *error);

/* Returns false, leaving it empty, if the file is absent or is no result. */
bool result_load(const char *out, const char *slug, result *loaded);

void result_free(result *owned);

#endif
