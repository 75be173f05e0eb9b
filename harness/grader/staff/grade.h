/* A person's grade: the automatic score of their work, with lateness and the
 * staff's adjustments on top. It is worked out afresh for every report. */
#ifndef GRADER_GRADE_H
#define GRADER_GRADE_H

#include "grader/staff/times.h"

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
