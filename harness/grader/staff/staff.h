/* Who the students are, lateness and the staff's adjustments. */
#ifndef GRADER_STAFF_STAFF_H
#define GRADER_STAFF_STAFF_H

#include "grader/results/results.h"
#include "grader/sheets/sheets.h"

#include <stdbool.h>

/* identity.c: telling whether two spellings mean one person. */

#define MOST_KEYS 14

typedef struct {
    digest items[MOST_KEYS];
    size_t length;
} key_set;

/* All that someone is called. `{0}` fits no one. */
typedef struct {
    key_set whole;
    key_set shortened; /* "okoyeada" for Ada Okoye, "ao" for ao@uni.example */
} identity;

/* Adds a name, an id, a login or a mail address. "Okoye, Ada" is "ada_okoye",
 * "Zoë" is "zoe" and "#004107" is "4,107". */
void identity_add(identity *to, const char *spelling);

identity identity_of(const char *spelling);

bool identities_meet(const identity *a, const identity *b);

/* Its letters and digits alone, in lower case, as in "okoyeada". */
typedef struct {
    char chars[512];
} letters;
letters letters_of(const char *spelling);

/* record.c: OUT/kept/: what earlier runs were told, and what they wrote in a
 * gradebook. No regrade could work it out again, so `make clean` spares it. */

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

/* cohort.c: the people behind one assignment's submissions, and what the staff
 * have decided about them. It needs no judge. */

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

/* lateness.c: how late a piece of work is, and what that costs. */

/* `{0}` is for work of which nothing is known. */
typedef struct {
    late_mark mark;
    instant submitted, due; /* each 0 if unknown */
    long days;              /* begun; 0 unless both times are known */
    bool is_cut_off;
} lateness;

/* `due` is the student's own deadline. Returns false, with only `due` set, if
 * it matters when in `submitted` the work came. */
bool lateness_measure(const policy *rules, period submitted, instant due,
                      lateness *measured);

/* Whether the time at hand was given for another version of the work. */
typedef enum {
    TIME_FITS,
    SHEET_IS_OLDER,
    SHEET_IS_NEWER,
    STAFF_TIME_IS_OLDER
} time_fit;

/* Turns the times that the site and the staff give today, each `{0}` if they
 * give none, into those of this version of the work. */
time_fit recall_times(const result *work, const char *zone, period *by_site,
                      period *by_staff, told_times *kept);

bool has_days(const lateness *late);

/* What comes off `earned`, rounded in the student's favour. */
points late_penalty(const policy *rules, const lateness *late, points earned);

/* A sentence for the student, or "" if there is nothing to say. */
short_string lateness_in_words(const policy *rules, const lateness *late);

/* times.c: when a submission came and when it was due, from wherever that is
 * told. */

/* `work` is the result of the person `owner`. All who share it have the latest
 * of their deadlines. Adds to `warning` what the staff should settle, if any.
 * `told` is what the work should keep of its times. */
lateness lateness_of_work(const cohort *class, size_t owner, const result *work,
                          told_times *told, text *warning);

/* grade.c: a person's grade: the automatic score of their work, with lateness
 * and the staff's adjustments on top. It is worked out afresh for every report.
 */

typedef struct {
    const cohort *class;
    const person *of;
    const result *work; /* the version that counts; blank if they have none */
    bool is_graded;
    points automatic, penalty, total, worth;
    points steps[MAX_STEPS]; /* as adjusted; beside work->card.steps */
    lateness late;
    told_times times; /* to keep with the last version */
    text warning;     /* about lateness, for the staff */
    text account;     /* a line for each change, for the student */
    text comments;    /* the staff's, on one line */
    json_t *adjustments;
} grade;

typedef enum { LISTED_PEOPLE, TEAMS_TOO } grade_scope;

/* Visits them in the order of their slugs. Returns false if a result is
 * missing. */
typedef void (*grade_fn)(const grade *one, void *context);
bool each_grade(const cohort *class, grade_scope scope, grade_fn visit,
                void *context, text *error);

/* What the staff have changed: total = automatic + this - penalty. */
points adjustment_of(const grade *one);

/* The name of the partner or team whose submission it is, or "". */
const char *shared_with(const grade *one);

#endif
