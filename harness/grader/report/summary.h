/* The class as a whole. Students without a grade count only as `faults`. */
#ifndef GRADER_SUMMARY_H
#define GRADER_SUMMARY_H

#include "grader/report/output.h"
#include "grader/staff/grade.h"

#define SCORE_BANDS 10
#define MAX_MISTAKES 512

typedef struct {
    char stem[NAME_SIZE];
    points worth, earned; /* by one student; by all together */
    size_t done, failing; /* the rest have not begun it */
} step_summary;

typedef struct {
    size_t step, students;
    char words[sizeof(code_assessment){0}.mistake];
} common_mistake;

/* The graded students of the class, or of one section. */
typedef struct {
    char name[128];
    size_t students;
    points *totals;
    points mean, median;
} group_summary;

typedef struct {
    const cohort *class;
    group_summary whole, *sections; /* the sections in order of their names */
    size_t section_count;
    size_t faults;
    points worth;
    size_t bands[SCORE_BANDS]; /* students in each tenth of `worth` */
    step_summary steps[MAX_STEPS];
    size_t step_count;
    common_mistake mistakes[MAX_MISTAKES]; /* the commonest first */
    size_t mistake_count;
    string_list sandboxes;
    text attention; /* lines for the instructor to look at */
} class_summary;

/* Fills in a summary that has only its `class` and perhaps some `attention`.
 * Free it either way. */
bool summary_count(class_summary *made, const string_list *strays, text *error);
void summary_free(class_summary *owned);

/* These are write_fns whose context is a class_summary. */
bool write_grades(FILE *to, const void *context, text *error);
bool write_junit(FILE *to, const void *context, text *error);
bool write_page(FILE *to, const void *context, text *error);

/* The last part of that page. */
bool put_students(FILE *to, const class_summary *summary, text *error);

#endif
