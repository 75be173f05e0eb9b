/* All that is made from a run's results. */
#ifndef GRADER_REPORT_REPORT_H
#define GRADER_REPORT_REPORT_H

#include "grader/staff/staff.h"

#include <stdio.h>
#include <sys/types.h>

/* output.c: a report, written as it is made and put in place only when whole.
 */

typedef bool (*write_fn)(FILE *to, const void *context, text *error);

/* Returns false, with the cause in `error`, if `write` or the disk fails. */
bool write_output(const char *file, write_fn write, const void *context,
                  text *error);

/* packing.c: writing an archive, through libarchive. */

/* `ending` is one such as ".zip" or ".tar.gz". Returns NULL if it cannot. */
struct archive *packing_open(FILE *to, const char *ending);

bool packing_add(struct archive *to, const char *name, const text *contents,
                 mode_t mode);

/* Frees it, and leaves the stream open. Returns whether the archive is whole.
 */
bool packing_close(struct archive *packed);

/* feedback.c: what is written for each student: feedback/NAME.txt, and the
 * grade in their JSON. */

/* The whole of the feedback, without and with the line that names them. */
void add_feedback(text *to, const grade *one);
void add_letter(text *to, const grade *one);

/* Writes both files for everyone. */
bool write_feedback(const cohort *class, text *error);

/* comment.c: feedback as one cell of a gradebook, which Moodle and Blackboard
 * show as HTML. */

/* Returns the mark by which it can be known again. */
short_string add_comment(text *to, const grade *one);

/* A digest of the letters and digits alone, as a platform may export a comment
 * with other line ends, and with or without its markup. */
short_string comment_mark(const char *comment, bool has_markup);

/* changes.c: what a run does to the grades that were last reported. */

/* These add lines to class->lowered, each with its cause, or to `others`. */
bool find_changes(cohort *class, string_list *others, text *error);
void note_lost_grade(cohort *class, const result *old, const char *cause);

/* For a cell of the file to import, which is about to get `amount`. `exported`
 * is what the export has there, and `written` what we last put there. */
void note_cell(cohort *class, const grade *one, points exported,
               const char *written, points amount);

/* Prints the lines, the lowered first, and writes them to OUT/changes.txt. */
bool write_changes(cohort *class, string_list *others, text *error);

/* import.c: a filled gradebook, in the shape that its platform imports without
 * harm. */

/* What we have put in a row. */
typedef enum { FILLED_NOTHING, FILLED_GRADE, FILLED_BOTH } filling;

path filled_file(const char *out, platform on);

/* Moodle's second file to import. It exists only if a new grade must go beside
 * a comment that is someone else's. */
path grades_only_file(const char *out);

/* `filled` has an item for each row. Adds to `attention` what the platform may
 * skip. It uses up `book`. */
bool write_import(gradebook *book, const filling *filled, const char *out,
                  text *attention, text *error);

/* fill.c: the instructor's gradebook, filled in. Only the grade and the
 * feedback of students who were graded change, and only where they are empty or
 * ours. */

/* What may be replaced although we did not write it. */
typedef struct {
    bool grades, comments;
} replacing;

/* Reads the option REPLACE. */
bool read_replacing(char *const *argv, replacing *read, text *error);

/* Writes filled_file, and adds a line to `attention` for each student or row
 * that it could not pair off or had to leave alone. It uses up class->book. */
bool fill_gradebook(cohort *class, replacing allowed, text *attention,
                    text *error);

/* returns.c: the zip that Canvas, Moodle or Brightspace takes as feedback for a
 * whole class. handouts/grading.md gives its layout on each. */

path returns_file(const char *out, platform on);

/* Writes returns_file if anyone can be reached there, and then sets `written`.
 * Those of that platform who cannot are added to `attention`. */
bool write_returns(const cohort *class, platform on, bool *written,
                   text *attention, text *error);

/* listing.c: a student's files as HTML, for report.html. */

/* Shows each file in OUT/code/ that is not still the stub, and marks the lines
 * that the feedback names or that an edit repairs. */
void put_listings(FILE *to, const char *out, const result *work);

/* summary.c: the class as a whole. Students without a grade count only as
 * `faults`. */

#define SCORE_BANDS 10
#define MAX_MISTAKES 512

typedef struct {
    char stem[NAME_SIZE];
    points worth, earned; /* by one student; by all together */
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

/* reports.c: everything that is made from a finished run's results. */

/* `class` has been opened on run->out. `notices` head the lines that need a
 * look. Writes the reports there, and a digest to standard output. Also returns
 * false, after writing them, if any student is left without a grade. */
bool write_reports(const run_record *run, cohort *class, replacing allowed,
                   const char *notices, text *error);

#endif
