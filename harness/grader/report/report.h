/* All that is made from a run's results. */
#ifndef GRADER_REPORT_REPORT_H
#define GRADER_REPORT_REPORT_H

#include "grader/staff/staff.h"

/* reports.c: writes the reports in OUT, and a digest to standard output. Then
 * fails if any student is left without a grade. It uses up both arguments. */
void write_reports(run_record *run, cohort *class);

/* What the parts of this folder have to tell the instructor. */
typedef struct {
    cohort *class;
    const char *out;
    string_list lowered; /* grades, each with its cause */
    string_list changed; /* the other totals that have */
    text attention;      /* lines to look at */
    text uploads;        /* a line for each file that goes to a platform */
} reporter;

/* Adds a line to look at. */
PRINTF_LIKE(2) void note_attention(reporter *self, const char *format, ...);

/* Moves to left/ a file that an earlier run wrote, and this one does not. */
void set_aside(const reporter *self, const char *name);

/* changes.c: what a run does to the grades that were last reported. */

void note_total(reporter *self, const grade *one);
void note_lost_grade(reporter *self, const result *old, const char *cause);

/* For a cell of the file to import, which is about to get `amount`. `exported`
 * is what the export has there, and `written` what we last put there. */
void note_cell(reporter *self, const grade *one, points exported,
               const char *written, points amount);

/* Prints the lines, and writes them to changes.txt. The lowered come first, and
 * head the attention too. */
void write_changes(reporter *self);

/* feedback.c: the whole of a student's. A first line may address it to them. */
text feedback_of(const grade *one, bool is_addressed);

/* Writes feedback/NAME.txt, and the grade in their JSON. That replaces the
 * total last reported, and settles which code is in plain sight. */
void write_feedback(const grade *one);

/* returns.c: writes the zip that Canvas, Moodle or Brightspace takes as
 * feedback for a whole class. handouts/grading.md gives its layout on each. */
void write_returns(reporter *self, platform on);

/* gradebook.c: fills in the instructor's gradebook, if any, and has it written.
 * Only the grade and the feedback of students who were graded change, and only
 * where they are empty or ours. */
void write_gradebook(reporter *self);

/* import.c: writes it in the shape that its platform imports without harm.
 * `filled` says what is new in each row. */
typedef enum { FILLED_NOTHING, FILLED_GRADE, FILLED_BOTH } filling;
void write_import(reporter *self, const filling *filled);
path import_file(const reporter *self);

/* tables.c: writes grades.csv and junit.xml. */
void write_tables(const cohort *class);

/* summary.c: the class as a whole. Students without a grade count only as
 * `faults`. Start with only `class` set. */

typedef struct {
    const cohort *class;
    size_t students, faults;
    struct graded_total *totals; /* one for each of `students` */
    struct {
        points earned;        /* by all together */
        size_t done, failing; /* the rest have not begun it */
    } steps[MAX_STEPS];
    struct common_mistake *mistakes;
    size_t mistake_count;
    string_list sections, sandboxes;
} class_summary;

typedef struct {
    size_t students;
    numeral mean, median;
} averages;

void summary_add(class_summary *made, const grade *one);
void summary_free(class_summary *owned);

/* Of one section, or with NULL of the class. */
averages averages_of(const class_summary *summary, const char *section);

/* Writes the top of report.html, and puts the sections in order. */
void put_summary(FILE *to, class_summary *summary, const char *attention);

/* page.c: writes report.html. */
void write_page(const reporter *self, class_summary *summary);

/* listing.c: shows each file in OUT/code/ that is not still the stub, and marks
 * the lines that the feedback names or that an edit repairs. With a `stem`
 * other than "", just that step's file and the headers. */
void put_listings(FILE *to, const grade *one, const char *stem);

#endif
