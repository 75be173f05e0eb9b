/* The commands that work on a class, and their parts. */
#ifndef GRADER_CLASS_CLASS_H
#define GRADER_CLASS_CLASS_H

#include "grader/sandbox/sandbox.h"
#include "grader/staff/staff.h"

#define DEFAULT_OUT "build/grades"
#define SHARD_FOLDER "shard-%u-of-%u"
#define SIMILAR_FILE "similar.txt"

/* All take make's variables in `argv`. */
void grade_class(const course *all, char *const *argv);
void merge_shards(const course *all, char *const *argv);
void write_quizzes(const course *all, char *const *argv);

/* These three read the results in OUT or WEEKS, and judge nothing. */
void remake_reports(const course *all, char *const *argv);
void add_up_term(const course *all, char *const *argv);
void list_similar(const course *all, char *const *argv);

/* seed.c: the seed of the random cases, which students must not know. */

/* Git ignores it. It gives every run from one copy of the kit the same cases.
 */
#define KIT_SEED_FILE ".grading-seed"

/* Takes the first of: the option SEED, the file `recorded`, KIT_SEED_FILE, and
 * a new random seed, which it keeps in KIT_SEED_FILE. */
uint64_t seed_choose(char *const *argv, const char *recorded);
void seed_record(uint64_t seed, const char *out);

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
void claim_out(const char *out, const char *submissions);

/* Claims the folder of a finished run, and reads that run. */
run_record open_finished(const char *out);

/* The cohort of such a folder. */
cohort *open_cohort(const course *all, const char *out, char *const *argv);

/* Takes those whom the option REMOVE names off the run's list of students. */
void apply_removals(char *const *argv, run_record *run);

/* kept_rubric.c: the rubric and the steps that an OUT is for. */

/* What RUBRIC and STEP in `argv` do not say is as `out` has it, if it holds any
 * student. Fails if that comes to other steps than theirs. */
rubric rubric_choose(const course *all, char *const *argv, const char *out);

/* No step counts if `out` holds no student. */
rubric rubric_recall(const course *all, const char *out);

/* `has_step` says whether STEP chose among its steps. */
void rubric_keep(const course *all, const char *out, const rubric *rules,
                 bool has_step);

/* Gives `to` what `from` has kept. Fails as rubric_choose does. */
void rubric_pass_on(const course *all, const char *from, const char *to);

/* marker.c: what a class and a hosted platform share: a sandbox that has been
 * tried, a kit that has been checked, and the scoring of one folder. */

typedef struct {
    const course *all;
    rubric rules;
    scorecard steps; /* those that count, with their worth and no points */
    uint64_t seed;
    sandbox_mode mode;
    path out;           /* where the graded files are kept */
    digest source;      /* of the path of the submissions */
    path work;          /* a temporary folder, which holds: */
    path spools;        /* for intake_read */
    digest fingerprint; /* of the kit, the tools and the seed */
} marker;

/* Reads RUBRIC, STEP, SEED and SANDBOX from `argv`. Students must not see the
 * `submissions` nor the folder `out`. With no submissions it takes no rubric.
 */
marker *marker_open(const course *all, char *const *argv,
                    const char *submissions, const char *out);
void marker_close(marker *owned);

path spool_of(const marker *self, const char *slug);

/* Fills in the steps of `graded`, taking over from `earlier` each assessment
 * that still holds. Returns whether anything had to be judged. */
bool mark_folder(const marker *self, const char *folder, const result *earlier,
                 result *graded);

/* Fails unless solutions/ passes, as nothing here could then be trusted. */
void check_reference(const marker *self);

/* What OUT has of the student, if anything, with every step unjudged. */
void load_as_fault(const marker *self, const student *who, const char *fault,
                   result *graded);

/* assess.c: all use of the judge and its sandbox. Tests of what happens before
 * and after judging put tests/kit/grader/mock.c in its place. */

/* Sets the marker's fingerprint, and its sandbox: `wanted`, unless that is
 * NULL. */
void assess_kit(marker *self, const char *wanted, const char *submissions);

/* For one folder of work. Start with only the first two set. */
typedef struct {
    const marker *owner;
    const char *folder;
    bool is_open; /* only once there is something to judge */
    sandbox box;
    judge *judge;
    text fault; /* why there is no judge */
} assessor;

/* Opens the judge in its sandbox, unless that has been tried. */
bool has_judge(assessor *self);

/* Renews the assessments that need it, and awards the step's points. */
void assess_step(assessor *self, const course_step *step, bool needs_code,
                 bool needs_tests, step_score *score);
void assessor_close(assessor *self);

/* gather.c: joining what a download has of a student to what OUT has of them.
 */

/* Uses up the student's spool, if there is one, and stores the history, unless
 * it adds to `fault`. `earlier` is their result so far, whose `replaced` it
 * settles. */
history gather_work(const marker *self, const char *slug, result *earlier,
                    text *fault);

/* work.c: marks all that a student has sent, in their spool and before. It
 * keeps that in OUT, and gives the result of the last version. */

/* These also serve as a worker's exit status. */
typedef enum {
    MARKED_AFRESH = 10,
    MARKED_AS_BEFORE,
    MARKED_AGAIN, /* the same work, by other tests, tools or seed */
} marking_outcome;

marking_outcome mark_student(const marker *self, const student *who,
                             result *graded);

/* stored.c: what a new download means for the students whom OUT already holds.
 */

typedef struct {
    path whole; /* OUT, even for a shard */
    shard share;
    bool takes_left; /* ADD=yes, which brings back everyone in left/ */
    /* First those who must be marked: the download's, and any whose result is a
     * fault or is by other points. The rest of the class follows. */
    roster class;
    size_t marked, absent;
} intake_plan;

/* The slugs of the students of `out` whom the option REMOVE names. */
string_list read_removals(char *const *argv, const char *out);

/* Fills in the plan's class. A student of the download who is known under
 * another slug gets it back, and so does their spool. It changes nothing in
 * OUT. */
void join_stored(const marker *self, roster *download,
                 const string_list *removed, intake_plan *plan);

/* Moves back from left/ what it has of the student. */
void bring_back(const char *out, const char *slug);

/* Whether `out` has all the work of the student's that `other` has. */
bool has_work_of(const char *out, const char *other, const char *slug);

/* Whether both count the same steps, for the same points. */
bool is_same_rubric(const scorecard *a, const scorecard *b);

#endif
