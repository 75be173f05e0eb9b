/* The instructor's Canvas export or Moodle worksheet, filled in. Only cells of
 * students who were graded change. columns.c reads it; gradebook.c fills it. */
#ifndef GRADER_GRADEBOOK_H
#define GRADER_GRADEBOOK_H

#include "grader/report/sheet.h"
#include "grader/results/run.h"

#define NO_COLUMN SIZE_MAX
#define MAX_ALIASES 5

/* `{0}` stands for no gradebook. Row 0 of `table` is the header. */
typedef struct {
    sheet table;
    platform platform; /* PLATFORM_CANVAS or PLATFORM_MOODLE */
    size_t name, id, grade;
    size_t aliases[MAX_ALIASES]; /* logins, student numbers, mail addresses */
    size_t changeable;           /* Moodle's "Grade can be changed" */
    points most;                 /* what it is marked out of; 0 if unknown */
    bool decimal_comma;
} gradebook;

/* Reads GRADEBOOK, if `argv` has it, and finds COLUMN. Close it either way. */
bool gradebook_open(gradebook *book, char *const *argv, text *error);
void gradebook_close(gradebook *book);

/* The id of the student in a row, or "" if it is no student's row. */
path gradebook_row_id(const gradebook *book, size_t row);

/* Writes `file`, and adds a line to `attention` for each student or row that it
 * could not pair off or had to leave alone. */
bool gradebook_fill(gradebook *book, const run_record *run, const char *file,
                    text *attention, text *error);

#endif
