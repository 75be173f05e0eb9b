/* A Canvas, Blackboard or Brightspace export, or a Moodle worksheet: which
 * columns hold what. handouts/platforms.md lists the forms. */
#ifndef GRADER_GRADEBOOK_H
#define GRADER_GRADEBOOK_H

#include "grader/intake/names.h"
#include "grader/sheets/sheet.h"
#include "score/score.h"

#define MAX_ALIASES 6
#define NO_ROW 0

/* `{0}` stands for no gradebook. Row 0 of `table` is the header. A column that
 * it lacks is NO_COLUMN. */
typedef struct {
    sheet table;
    platform platform;
    size_t id, name, first_name, section;
    size_t aliases[MAX_ALIASES]; /* logins, student numbers, mail addresses */
    size_t grade, comment, comment_format;
    size_t changeable, status, submitted, due, marked; /* Moodle's */
    bool is_translated;                                /* the same */
    points most; /* what it is marked out of; 0 if unknown */
    bool decimal_comma;
} gradebook;

/* `column` is the assignment's title or number, or NULL if there is only one.
 * Close it either way. */
bool gradebook_open(gradebook *book, const char *file, const char *column,
                    text *error);
void gradebook_close(gradebook *book);

/* The id of the student in a row, or "" if it is no student's row. */
short_string gradebook_row_id(const gradebook *book, size_t row);
short_string gradebook_row_name(const gradebook *book, size_t row);

/* What the cell for the grade holds. Blackboard's "Needs Grading(7.00)" is
 * both: an attempt awaits its grade, and an earlier one had 7. */
typedef struct {
    bool is_awaited, has_points;
    points amount;
} held_grade;
held_grade gradebook_row_grade(const gradebook *book, size_t row);

/* Finds `grade`, `most` and `decimal_comma`, for gradebook_open. */
bool find_grade_column(gradebook *book, const char *file, const char *wanted,
                       text *error);

/* Whether it is titled as that platform titles a column of points. */
bool is_assignment(platform on, const char *title);

#endif
