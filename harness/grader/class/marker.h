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
    digest source;      /* of the path of the submissions */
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

/* The same for all that a student has sent, in their spool and before. It
 * keeps that in OUT, and gives the result of the last version. */
bool mark_student(const marker *self, const student *who, const result *earlier,
                  result *graded);

/* The same for solutions/. If they do not pass, nothing here can be trusted,
 * and that is the result's fault. */
bool mark_reference(const marker *self, const result *earlier, result *graded);

/* What OUT has of the student, if anything, with every step unjudged. */
void load_as_fault(const marker *self, const student *who, const char *fault,
                   result *graded);

#endif
