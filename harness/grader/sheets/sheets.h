/* CSV files, and the platforms' gradebooks. */
#ifndef GRADER_SHEETS_SHEETS_H
#define GRADER_SHEETS_SHEETS_H

#include "grader/intake/intake.h"

/* A CSV file as a platform exports it or a spreadsheet saves it again. */

#define NO_COLUMN SIZE_MAX

typedef struct {
    string_list cells;
    string_list trimmed; /* the same without the blanks around them */
    size_t line;         /* where it starts in the file */
} sheet_row;

typedef struct {
    sheet_row *rows; /* without the empty ones */
    size_t length;
    char separator;
    bool has_byte_order_mark;
    bool quotes_everything; /* when it is written */
} sheet;

/* csv_text.c: reading and writing, through libcsv. */

/* Takes commas, semicolons or tabs, in UTF-8, UTF-16 or Windows-1252. Free it
 * either way. */
bool sheet_read(const char *file, sheet *read, text *error);

/* Writes a row in UTF-8, and changes no cell. Row 0 has any byte-order mark. */
void put_row(FILE *to, const sheet *from, size_t row);

/* Writes a cell of our own so that no spreadsheet takes it for a formula. */
void put_field(FILE *to, const char *string);

/* A comma, and then such a field; or the points, if they are known. */
void put_next(FILE *to, const char *string);
void put_points(FILE *to, bool is_known, points amount);

/* sheet.c: the cells. Each string is good until its row next changes. */

/* Without the blanks around it; "" beyond the end of the row. */
const char *sheet_cell(const sheet *from, size_t row, size_t column);

/* The whole of it, as it is. */
const char *sheet_raw_cell(const sheet *from, size_t row, size_t column);

/* The first column whose cell in `row` is one of `titles`, which have '|'
 * between them and are tried in order, by is_same_title. */
size_t sheet_find(const sheet *in, size_t row, const char *titles);

/* Reads "12", "-2.5" or "+2,5" in hundredths. Returns false for anything else,
 * "1,000" included, which could mean two things. */
bool read_hundredths(const char *cell, long *hundredths);

/* 4107 for the "4107.0", "4,107" or "004107" that spreadsheets make of an id.
 * Any other cell comes back as it is. */
short_string plain_id(const char *cell);

void row_add(sheet_row *to, const char *cell);
void row_free(sheet_row *owned);
void sheet_set(sheet *in, size_t row, size_t column, const char *value);
void sheet_drop_column(sheet *from, size_t column);
void sheet_drop_first(sheet *from, size_t rows);
void sheet_free(sheet *owned);

/* gradebook.c: a Canvas, Blackboard or Brightspace export, or a Moodle
 * worksheet: which columns hold what. handouts/grading.md lists the forms. */

#define MAX_ALIASES 6
#define NO_ROW 0

/* `{0}` stands for no gradebook. Row 0 of `table` is the header. A column that
 * it lacks is NO_COLUMN. */
typedef struct {
    sheet table;
    platform platform;
    string_list ids;   /* of each row's student, or "" if it has none */
    string_list names; /* the same */
    size_t id, name, first_name, section;
    size_t aliases[MAX_ALIASES]; /* logins, student numbers, mail addresses */
    size_t grade, comment, comment_format;
    size_t changeable, status, submitted, due, marked; /* Moodle's */
    bool is_translated;                                /* the same */
    points most; /* what it is marked out of; 0 if unknown */
    bool decimal_comma;
} gradebook;

/* `column` is the assignment's title or number, or "" if there is only one. */
gradebook gradebook_open(const char *file, const char *column);
void gradebook_close(gradebook *book);

/* What the cell for the grade holds. Blackboard's "Needs Grading(7.00)" is
 * both: an attempt awaits its grade, and an earlier one had 7. */
typedef struct {
    bool is_awaited, has_points;
    points amount;
} held_grade;
held_grade gradebook_row_grade(const gradebook *book, size_t row);

/* Whether it is titled as that platform titles a column of points. */
bool is_assignment(platform on, const char *title);

/* worksheet.c: what a Moodle worksheet says in any language. Its titles and its
 * words are translated, but its columns keep their order and its cells their
 * shapes:
 *
 *   id [name, other fields] status [opens, due, cut-off] [group] [marker]
 *   grade, most [workflow] changeable, submitted [text] marked [comment] */

/* Finds the columns that no English title has given, for gradebook_open. */
void worksheet_find_columns(gradebook *book);

/* The date of the row's extension as it is spelled there, or "" if none. */
short_string worksheet_extension(const gradebook *book, size_t row);

bool worksheet_is_locked(const gradebook *book, size_t row);

/* The assignment's own deadline, or 0 if the sheet does not show it. Once
 * anyone has an override, every other row has this as its due date. */
instant worksheet_usual_due(const gradebook *book, const policy *rules);

#endif
