/* The commands that work on a class, and their parts. */
#ifndef GRADER_CLASS_CLASS_H
#define GRADER_CLASS_CLASS_H

#include "grader/sandbox/sandbox.h"
#include "grader/staff/staff.h"

#include <stddef.h>
#include <stdint.h>

/* class.c: the commands that work on a class. All take make's
 * variables in `argv`, and return false with the cause in `error`. */

#define DEFAULT_OUT "build/grades"
#define SHARD_FOLDER "shard-%u-of-%u"
#define SIMILAR_FILE "similar.txt"

bool grade_class(const course *all, char *const *argv, text *error);
bool merge_shards(const course *all, char *const *argv, text *error);

/* These three read the results in OUT or WEEKS, and judge nothing. */
bool remake_reports(const course *all, char *const *argv, text *error);
bool add_up_term(const course *all, char *const *argv, text *error);
bool list_similar(const course *all, char *const *argv, text *error);

/* seed.c: the seed of the random cases, which students must not know. */

/* Git ignores it. It gives every run from one copy of the kit the same cases.
 */
#define KIT_SEED_FILE ".grading-seed"

/* Takes the first of: `given` unless NULL, the file `recorded` unless NULL,
 * KIT_SEED_FILE, and a new random seed, which it keeps in KIT_SEED_FILE. */
bool seed_choose(const char *given, const char *recorded, uint64_t *seed,
                 text *error);

bool seed_record(uint64_t seed, const char *file, text *error);

/* progress.c: a bar on a terminal, and a line for each tenth of the way in a
 * log. */

typedef struct {
    size_t total, done;
    size_t judged; /* those of `done` that took real work */
    double start;  /* by clock_seconds() */
} progress;

void progress_show(const progress *so_far);

/* out.c: the folder OUT, as a whole. */

/* Makes it if need be, and waits until no other run is using it. It must not
 * lie within `submissions`, unless that is NULL. */
bool claim_out(const char *out, const char *submissions, text *error);

/* Claims the folder of a finished run, and opens that run and its cohort, which
 * has no people yet. Free and close them either way. */
bool open_finished(const course *all, const char *out, char *const *argv,
                   run_record *run, cohort *class, text *error);

/* Takes those whom the option REMOVE names off the run's list of students. */
bool apply_removals(char *const *argv, run_record *run, text *error);

/* kept_rubric.c: the rubric and the steps that an OUT is for. */

/* What RUBRIC and STEP in `argv` do not say is as `out` has it, if it holds any
 * student. Fails if that comes to other steps than theirs. */
bool rubric_choose(const course *all, char *const *argv, const char *out,
                   rubric *chosen, text *error);

/* `argv` is as it was for rubric_choose. */
bool rubric_keep(const course *all, char *const *argv, const char *out,
                 const rubric *chosen, text *error);

/* The same for a new deadline, with the points as they were. */
bool rubric_keep_deadline(const course *all, char *const *argv, const char *out,
                          const policy *deadline, text *error);

/* Gives `to` what `from` has kept. Fails, as rubric_choose does, and then
 * changes nothing. */
bool rubric_pass_on(const course *all, const char *from, const char *to,
                    text *error);

/* marker.c: what a class and a hosted platform share: a sandbox that has been
 * tried, a kit that has been checked, and the grading of one student. */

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

/* assess.c: all use of the judge and its sandbox. Tests of what happens before
 * and after judging put tests/kit/grader/mock.c in its place. */

/* Sets the marker's fingerprint, and its sandbox: `wanted`, unless that is
 * NULL. */
bool assess_kit(marker *self, const char *wanted, const char *submissions,
                text *error);

/* For one folder of work. Start with only the first two set. */
typedef struct {
    const marker *owner;
    const char *folder;
    bool is_open; /* only once there is something to judge */
    sandbox box;
    judge *judge;
    text fault; /* why there is no judge */
} assessor;

/* Renews the assessments that need it, and awards the step's points. */
void assess_step(assessor *self, const course_step *step, bool needs_code,
                 bool needs_tests, step_score *score);
void assessor_close(assessor *self);

/* gather.c: joining what a download has of a student to what OUT has of them.
 */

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

/* stored.c: what a new download means for the students whom OUT already holds.
 */

typedef struct {
    path whole; /* OUT, even for a shard */
    shard share;
    bool takes_left;     /* ADD=yes, which brings back everyone in left/ */
    string_list removed; /* slugs */
    /* First those who must be marked: the download's, and any whose result is a
     * fault or is by other points. The rest of the class follows. */
    roster class;
    size_t marked, absent;
} intake_plan;

/* Appends the slugs of the students of `out` whom the option REMOVE names. */
bool read_removals(char *const *argv, const char *out, string_list *slugs,
                   text *error);

/* `plan->class` starts as the whole download's roster. A student who is known
 * under another slug gets it back, and so does their spool. It changes nothing
 * in OUT. */
bool join_stored(const marker *self, intake_plan *plan, text *error);

/* Moves back from left/ what it has of the student. */
bool bring_back(const char *out, const char *slug, text *error);

/* Whether `out` has all the work of the student's that `other` has. */
bool has_work_of(const char *out, const char *other, const char *slug);

/* Whether both count the same steps, for the same points. */
bool is_same_rubric(const scorecard *a, const scorecard *b);

#endif
