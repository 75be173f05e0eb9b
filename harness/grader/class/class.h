/* The commands that work on a class, and their parts. */
#ifndef GRADER_CLASS_CLASS_H
#define GRADER_CLASS_CLASS_H

#include "grader/sandbox/sandbox.h"
#include "grader/staff/staff.h"

#define DEFAULT_OUT "build/grades"
#define SHARD_FOLDER "shard-%u-of-%u"
#define SIMILAR_FILE "similar.txt"

/* All take make's variables in `argv`. The last three judge nothing. */
void grade_class(const course *all, char *const *argv);
void merge_shards(const course *all, char *const *argv);
void write_quizzes(const course *all, char *const *argv);
void remake_reports(const course *all, char *const *argv);
void add_up_term(const course *all, char *const *argv);
void list_similar(const course *all, char *const *argv);

/* How many students to work on at once, by the option JOBS. */
size_t read_jobs(char *const *argv);

/* seed.c: the seed of the random cases, which students must not know. */

/* Git ignores it. It gives all runs from one copy of the kit the same cases. */
#define KIT_SEED_FILE ".grading-seed"

/* Takes the first of: the option SEED, the file `recorded`, KIT_SEED_FILE, and
 * a new random seed, which it keeps in KIT_SEED_FILE. */
uint64_t seed_choose(char *const *argv, const char *recorded);
void seed_record(uint64_t seed, const char *out);

/* out.c: the folder OUT, as a whole. */

/* Makes it if need be, and waits until no other run is using it. */
void claim_out(const char *out);

/* Claims the folder of a finished run, and reads its cohort. */
cohort *open_cohort(const course *all, const char *out, char *const *argv);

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

/* assess.c: all use of the judge and its sandbox. Tests of what happens before
 * and after judging put tests/kit/grader/mock.c in its place. */

/* Sets the fingerprint, and the sandbox: `wanted`, unless that is NULL. */
void assess_kit(marker *self, const char *wanted, const char *submissions);

/* For one folder of work. Start with only the first two set. */
typedef struct {
    const marker *owner;
    const char *folder;
    sandbox box;
    judge *judge; /* only once there is something to judge */
} assessor;

/* Opens the judge in its sandbox, the first time. */
judge *judge_of(assessor *self);

/* Renews the assessments that need it, and awards the step's points. */
void assess_step(assessor *self, const course_step *step, bool needs_code,
                 bool needs_tests, step_score *score);
void assessor_close(assessor *self);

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

/* older.c: what a student sent to an earlier release, which kept no history. */

/* Joins `download` to `sent`, as history_join does, but with what only their
 * `earlier` result tells of. It settles that result's `replaced`. */
void join_with_older(const marker *self, result *earlier, history *download,
                     history *sent);

/* A step whose file was judged but never kept, and so is not in `folder`, keeps
 * its share of the points. */
void stand_in_for_unkept(const marker *self, const char *folder,
                         result *graded);

/* stored.c: what a new download means for the students whom OUT holds. */

typedef struct {
    path whole; /* OUT, even for a shard */
    shard share;
    bool takes_left; /* ADD=yes, which brings back everyone in left/ */
    /* First those who must be marked: the download's, and any whose result is a
     * fault or is by other points. The rest of the class follows. */
    roster class;
    size_t marked, absent;
} intake_plan;

/* Fills in the plan's class, but for those whom the option REMOVE names. A
 * student of the download who is known under another slug gets it back, and so
 * does their spool. It changes nothing in OUT. */
void join_stored(const marker *self, char *const *argv, roster *download,
                 intake_plan *plan);

/* Takes those whom REMOVE names off the run's list of students. */
void apply_removals(char *const *argv, run_record *run);

/* Moves back from left/ what it has of the student. */
void bring_back(const char *out, const char *slug);

/* Whether `out` has all the work of the student's that `other` has. */
bool has_work_of(const char *out, const char *other, const char *slug);

/* Whether both count the same steps, for the same points. */
bool is_same_rubric(const scorecard *a, const scorecard *b);

#endif
