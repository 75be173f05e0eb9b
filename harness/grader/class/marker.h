/* What a class and a hosted platform share: a sandbox that has been tried, a
 * kit that has been checked, and the grading of one student. */
#ifndef GRADER_MARKER_H
#define GRADER_MARKER_H

#include "grader/results/result.h"
#include "grader/sandbox/sandbox.h"

typedef struct {
    const course *all;
    rubric rules;
    uint64_t seed;
    sandbox_mode mode;
    path out;           /* where the graded files are kept */
    bool is_adding;     /* ADD=yes; set it after opening */
    path work;          /* a temporary folder, which holds: */
    path spools;        /* for intake_options.spools */
    digest fingerprint; /* of the kit, the tools and the seed */
} marker;

/* Reads RUBRIC, STEP, SEED and SANDBOX from `argv`. Students must not see the
 * `submissions` nor the folder `out`, where the seed is recorded. Close it
 * either way. */
bool marker_open(marker *self, const course *all, char *const *argv,
                 const char *submissions, const char *out, text *error);
void marker_close(marker *self);

path spool_of(const marker *self, const char *slug);

/* The steps that count, with their worth and no points. */
void counted_steps(const marker *self, scorecard *card);

/* Fills in the steps of `graded`, taking over from `earlier` each assessment
 * that still holds. Returns whether anything had to be judged. */
bool mark_folder(const marker *self, const char *folder, const result *earlier,
                 result *graded);

/* The same for a student's files, which it keeps in OUT/code/. */
bool mark_student(const marker *self, const student *who, const result *earlier,
                  result *graded);

/* The same for solutions/. If they do not pass, nothing here can be trusted,
 * and that is the result's fault. */
bool mark_reference(const marker *self, const result *earlier, result *graded);

/* Leaves every step of the result unjudged. */
void mark_as_fault(const marker *self, const char *fault, result *graded);

/* Whether `earlier` is added work that a download does not replace: one that
 * has nothing of the student's (NULL), or just what the added work replaced. */
bool outlasts(const result *earlier, const intake_notes *downloaded);

#endif
