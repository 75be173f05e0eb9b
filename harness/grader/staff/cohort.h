/* The people behind one assignment's submissions, and what the staff have
 * decided about them. It needs no judge. */
#ifndef GRADER_COHORT_H
#define GRADER_COHORT_H

#include "grader/results/run.h"
#include "grader/sheets/gradebook.h"
#include "grader/staff/identity.h"
#include "grader/staff/record.h"

#define ADJUSTMENTS_FILE "adjustments.csv"
#define NO_ONE SIZE_MAX
#define WHOLE_ASSIGNMENT SIZE_MAX

/* Whoever sent a submission, has a row in the gradebook or is named as a
 * partner. A team counts as one too. */
typedef struct {
    student who; /* under the best name that is known */
    char section[128];
    identity called;
    size_t work; /* the person whose submission they are graded on, or NO_ONE */
    size_t row;  /* their first in the gradebook, or NO_ROW */
    bool has_submission;
    bool is_team;      /* whose members are known, and get the grade */
    bool is_contested; /* several submissions fit the same row */
    bool is_listed;    /* in grades.csv */
} person;

/* A row of the adjustments. */
typedef struct {
    size_t line;
    size_t person, partner; /* the second may be NO_ONE */
    size_t step;            /* in the scorecard, or WHOLE_ASSIGNMENT */
    bool sets, adds;
    points set, add;
    instant due;      /* or 0 */
    period submitted; /* the same */
    char *comment;
} adjustment;

typedef struct {
    const course *all;
    path out;
    grade_record kept;
    gradebook book;
    path book_file; /* "" unless it was given to this run */

    policy policy;
    instant usual_due; /* the deadline that Moodle has for most, or 0 */
    scorecard *blank;  /* the steps that count, with no points earned */
    person *people;    /* those with a submission come first */
    size_t length;
    path adjustments_file;
    adjustment *adjustments;
    size_t adjustment_count;
    string_list lowered; /* a line for each grade that this run lowers */
    text attention;      /* lines for the instructor to look at */
} cohort;

/* Takes GRADEBOOK, COLUMN and ADJUST from `argv`, or else as `out` has kept
 * them. It has no people yet. Close it either way. */
bool cohort_open(cohort *self, const course *all, const char *out,
                 char *const *argv, text *error);
void cohort_close(cohort *self);

/* Finds the people afresh, and reads the adjustments. `steps` tells which steps
 * count and what each is worth. */
bool cohort_enroll(cohort *self, const roster *class, const scorecard *steps,
                   const policy *rules, text *error);

/* The same for the students of a finished run. */
bool cohort_enroll_run(cohort *self, const run_record *run, text *error);

/* Keeps in OUT what cohort_open was given, for later runs. */
bool cohort_keep(const cohort *self, text *error);

/* What the other files of this folder do for cohort_enroll: */

/* Adds someone who sent nothing, and returns their index. */
size_t cohort_add(cohort *self, const char *name, const char *id);

/* Pairs off the submissions and the gradebook's rows, and adds the rest. */
void match_gradebook(cohort *self);

/* Gives the two people of a row the same work. Returns NULL, or why not. */
const char *pair_up(cohort *self, const adjustment *row);

/* Returns false with the line and the cause of each bad row in `error`. */
bool read_adjustments(cohort *self, text *error);

#endif
