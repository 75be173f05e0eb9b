/* Who the students are, lateness and the staff's adjustments. */
#ifndef GRADER_STAFF_STAFF_H
#define GRADER_STAFF_STAFF_H

#include "grader/results/results.h"
#include "grader/sheets/sheets.h"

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

/* All that the download calls the student. */
identity identity_of_student(const student *who);

/* Adds the logins, student numbers and mail addresses in the row. */
void identity_add_aliases(identity *to, const gradebook *book, size_t row);

bool identities_meet(const identity *a, const identity *b);

/* Its letters and digits alone, in lower case, as in "okoyeada". */
short_string letters_of(const char *spelling);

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
    text comment;
    char file[256]; /* without its folder */
    char work[24];  /* the work_id to which it is tied, or "" */
    instant marked; /* when that was decided, or 0 */
} adjustment;

/* A mark is a `set` of a step that holds only for the work that was seen. */
static inline bool is_mark(const adjustment *row) {
    return row->work[0] != '\0';
}

typedef struct {
    const course *all;
    path out;
    policy policy;
    scorecard blank; /* the steps that count, with no points earned */

    gradebook book;
    path book_file;    /* "" unless it was given to this run */
    path column;       /* of the gradebook, or "" */
    instant usual_due; /* the deadline that Moodle has for most, or 0 */
    json_t *written;   /* for each cell of a gradebook, our values in order */
    bool replaces_grades,
        replaces_comments; /* although we did not write them */

    person *people;       /* those with a submission come first */
    const person **order; /* by their slugs */
    size_t length;

    path adjustments_file;
    path kept_adjustments; /* the last ADJUST, in full; or "" */
    adjustment *adjustments;
    size_t adjustment_count;
    text sources;   /* the files that those came from */
    text attention; /* lines for the instructor to look at */
} cohort;

/* The same steps for the same points, with none earned. Free its steps. */
scorecard blank_card(const scorecard *like);

/* `steps` tells which steps count and what each is worth. It changes nothing in
 * OUT, so a slip in the staff's files can stop a run before it does. */
cohort *cohort_open(const course *all, const run_record *run, char *const *argv,
                    const roster *students, const scorecard *steps);

/* The same for the students of a finished run. */
cohort *cohort_of_run(const course *all, const run_record *run,
                      char *const *argv);
void cohort_close(cohort *owned);

/* The index of the person, or NO_ONE. */
size_t cohort_find(const cohort *self, const char *slug);

/* Adds someone who sent nothing, and returns their index. */
size_t cohort_add(cohort *self, const char *name, const char *id);

/* match.c: pairs off the submissions and the gradebook's rows, and adds the
 * rest. */
void match_gradebook(cohort *self);

/* partners.c: gives the two people of a row the same work. Returns NULL, or why
 * not. */
const char *pair_up(cohort *self, const adjustment *row);

/* adjustments.c: reads the adjustments, and then the files of marks in OUT.
 * Fails with the line and the cause of each bad row. */
void read_adjustments(cohort *self);

/* record.c: OUT/kept/: what earlier runs were told, and what they wrote in a
 * gradebook. No regrade could work it out again, so `make clean` spares it. */

/* Takes REPLACE from `argv`; and GRADEBOOK, COLUMN and ADJUST from there, or
 * else as OUT has kept them. */
void record_load(cohort *into, char *const *argv);
void record_save(const cohort *from);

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
    size_t next; /* in class->order */
    const person *of;
    result work; /* the version that counts; blank if they have none */
    const char *shared_with; /* the partner or team whose work it is, or "" */
    bool is_graded;
    points automatic, penalty, total, worth;
    points adjustment;       /* total = automatic + this - penalty */
    points steps[MAX_STEPS]; /* as adjusted; beside work.card.steps */
    stored_total reported;   /* theirs, in the last reports */
    lateness late;
    told_times times; /* to keep with the last version */
    text warning;     /* about lateness or marks, for the staff */
    text account;     /* a line for each change, for the student */
    text comments;    /* the staff's, on one line */
    json_t *rows;     /* those of the adjustments that bear on it */
} grade;

/* Goes through the teams and those who are listed, in the order of their slugs,
 * and holds one result at a time. It frees the last as it returns false.
 *
 *     for (grade one = {.class = class}; next_grade(&one);) */
bool next_grade(grade *one);

/* Changes with the step's files and its points, but not with the kit. */
short_string work_id(const grade *one, size_t step);

/* The row that sets the step, or WHOLE_ASSIGNMENT, in this grade; or NULL. */
const adjustment *setting_of(const grade *one, size_t step);

#endif
