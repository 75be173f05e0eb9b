/* All that is made from a run's results. */
#ifndef GRADER_REPORT_REPORT_H
#define GRADER_REPORT_REPORT_H

#include "grader/staff/staff.h"

/* reports.c: writes the reports in OUT, and a digest to standard output. Then
 * fails if any student is left without a grade. `notices` head the lines that
 * need a look. It uses up `class`. */
void write_reports(const run_record *run, cohort *class, const char *notices);

/* feedback.c: what is written for each student. */

/* The whole of the feedback, without and with the line that names them. */
text feedback_of(const grade *one);
text letter_of(const grade *one);

/* Writes feedback/NAME.txt, and the grade in their JSON. */
void write_feedback(const grade *one);

/* changes.c: what a run does to the grades that were last reported. */

typedef struct {
    string_list lowered; /* each with its cause */
    string_list others;
} change_list;

void note_total(change_list *to, const grade *one);
void note_lost_grade(change_list *to, const result *old, const char *cause);

/* For a cell of the file to import, which is about to get `amount`. `exported`
 * is what the export has there, and `written` what we last put there. */
void note_cell(change_list *to, const grade *one, points exported,
               const char *written, points amount);

/* Prints the lines, the lowered first, and writes them to OUT/changes.txt. */
void write_changes(change_list *all, const char *out);

/* fill.c: the instructor's gradebook, filled in. Only the grade and the
 * feedback of students who were graded change, and only where they are empty or
 * ours. */

typedef enum { FILLED_NOTHING, FILLED_GRADE, FILLED_BOTH } filling;

typedef struct {
    cohort *class;
    change_list *changes;
    filling *filled;    /* for each row */
    bool is_unrecorded; /* it was filled before, but with no record kept */
    size_t penalties;   /* how many of the grades have one */
    text attention; /* on each student or row that is unpaired or left alone */
} filler;

void enter_grade(filler *fill, const grade *one);

/* import.c: a filled gradebook, in the shape that its platform imports without
 * harm. */

/* Moodle's second file to import. It exists only if a new grade must go beside
 * a comment that is someone else's. */
#define GRADES_ONLY_FILE "moodle-grades-only.csv"

path filled_file(const char *out, platform on);

/* Writes filled_file, and adds to the attention what is left to say of it. */
void write_import(filler *fill);

/* returns.c: the zip that Canvas, Moodle or Brightspace takes as feedback for a
 * whole class. handouts/grading.md gives its layout on each. */

typedef struct {
    struct archive *zip; /* NULL until someone can be reached there */
    text packed;
    text missed; /* those of that platform who cannot */
} returns;

void pack_letter(returns *to, platform on, const grade *one);

/* summary.c: the class as a whole. Students without a grade count only as
 * `faults`. */

#define SCORE_BANDS 10

typedef struct {
    points earned;        /* by all together */
    size_t done, failing; /* the rest have not begun it */
} step_summary;

typedef struct {
    size_t step, students;
    digest id;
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
    size_t untimed; /* students of whom it is not known when they handed in */
    size_t bands[SCORE_BANDS]; /* students in each tenth of the points */
    step_summary steps[MAX_STEPS];
    common_mistake *mistakes; /* the commonest first */
    size_t mistake_count;
    string_list sandboxes;
    text attention; /* lines for the instructor to look at */
    text flags;     /* more of them, which summary_finish puts last */
} class_summary;

void summary_add(class_summary *made, const grade *one);
void summary_finish(class_summary *made, const string_list *strays);
void summary_free(class_summary *owned);

/* tables.c: writes grades.csv and junit.xml. */
void write_tables(const cohort *class);

/* page.c: writes report.html, whose last part is the students. */
void write_page(const class_summary *summary);
void put_students(FILE *to, const class_summary *summary);

/* marking.c: the view in which the staff mark. marking.js drives it. */
void put_marking(FILE *to, const cohort *class);

/* listing.c: shows each file in OUT/code/ that is not still the stub, and marks
 * the lines that the feedback names or that an edit repairs. With a `stem`
 * other than "", just that step's file and the headers. */
void put_listings(FILE *to, const char *out, const result *work,
                  const char *stem);

#endif
