#include "grader/report/gradebook.h"

#include "base/options.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

static size_t find_column(const sheet *table, size_t row, const char *title) {
    for (size_t column = 0; column < table->rows[row].cells.length; column++) {
        if (strcasecmp(sheet_cell(table, row, column).chars, title) == 0) {
            return column;
        }
    }
    return NO_COLUMN;
}

/* The 5521 of "Participant 5521", in any language; or "". */
static path participant_number(const char *cell) {
    const char *const digits = cell + strcspn(cell, DIGITS);
    const bool fits = digits > cell && digits[strspn(digits, DIGITS)] == '\0';
    return path_of("%s", fits ? digits : "");
}

path gradebook_row_id(const gradebook *book, size_t row) {
    path id = sheet_cell(&book->table, row, book->id);
    if (book->platform == PLATFORM_MOODLE) {
        return participant_number(id.chars);
    }
    /* A spreadsheet may have turned 4107 into 4107.0 or 4,107. */
    size_t length = 0;
    for (const char *at = id.chars; *at != '\0'; at++) {
        if (isdigit((unsigned char)*at)) {
            id.chars[length++] = *at;
        } else if (isalpha((unsigned char)*at)) {
            return sheet_cell(&book->table, row, book->id);
        } else if (strlen(at + 1) < 3 && at[1 + strspn(at + 1, "0")] == '\0') {
            break;
        }
    }
    id.chars[length] = '\0';
    return id;
}

static platform header_platform(const sheet *table, size_t row) {
    if (find_column(table, row, "Student") != NO_COLUMN &&
        find_column(table, row, "ID") != NO_COLUMN) {
        return PLATFORM_CANVAS;
    }
    const bool above_participant =
        row + 1 < table->length && table->rows[row].cells.length > 4 &&
        participant_number(sheet_cell(table, row + 1, 0).chars).chars[0] != 0;
    return find_column(table, row, "Identifier") != NO_COLUMN ||
                   above_participant
               ? PLATFORM_MOODLE
               : PLATFORM_NONE;
}

/* Canvas titles an assignment "Life Lab (9031)". This is its " (9031)". */
static const char *assignment_tail(const char *title) {
    const char *const bracket = strrchr(title, '(');
    return bracket != NULL && bracket > title &&
                   isdigit((unsigned char)bracket[1]) &&
                   strcmp(bracket + 1 + strspn(bracket + 1, DIGITS), ")") == 0
               ? bracket - 1
               : NULL;
}

static bool is_called(const char *title, const char *wanted) {
    const char *const tail = assignment_tail(title);
    if (wanted == NULL) {
        return tail != NULL;
    }
    return strcasecmp(title, wanted) == 0 ||
           (tail != NULL &&
            (strcmp(tail + 1, path_of("(%s)", wanted).chars) == 0 ||
             strcasecmp(path_of("%.*s", (int)(tail - title), title).chars,
                        wanted) == 0));
}

static bool find_grade_column(gradebook *book, const char *file,
                              const char *wanted, text *error) {
    const bool is_canvas = book->platform == PLATFORM_CANVAS;
    const char *const sought = wanted == NULL && !is_canvas ? "Grade" : wanted;
    size_t matches = 0;
    text choices = {0};
    for (size_t i = 0; i < book->table.rows[0].cells.length; i++) {
        const path title = sheet_cell(&book->table, 0, i);
        if (is_called(title.chars, sought)) {
            book->grade = i;
            matches++;
        }
        if (!is_canvas || assignment_tail(title.chars) != NULL) {
            text_addf(&choices, "\n  %s", one_line(title.chars).chars);
        }
    }
    if (matches != 1) {
        text_addf(
            error, "%s:%zu: %s%s", file, book->table.rows[0].line,
            choices.length == 0
                ? "there is no assignment. Publish one, and export again."
                : "say with COLUMN=\"...\" which one of these to fill in:",
            text_string(&choices));
    }
    text_free(&choices);
    return matches == 1;
}

/* Both platforms write two decimals, so "1,000" could mean either thing. */
static bool read_most(gradebook *book, const char *file, size_t row,
                      size_t column, text *error) {
    path cell = sheet_cell(&book->table, row, column);
    char *const mark = cell.chars + strspn(cell.chars, DIGITS);
    const size_t decimals = *mark == '\0' ? 0 : strspn(mark + 1, DIGITS);
    if (*mark != '\0' && (strchr(".,", *mark) == NULL || decimals == 3 ||
                          mark[1 + decimals] != '\0')) {
        text_addf(error,
                  "%s:%zu: write the most points as a plain number such as "
                  "100 or 12.5, not \"%.40s\".",
                  file, book->table.rows[row].line, one_line(cell.chars).chars);
        return false;
    }
    book->decimal_comma = *mark == ',';
    *mark = *mark == '\0' ? '\0' : '.';
    book->most = lround(strtod(cell.chars, NULL) * ONE_POINT);
    return true;
}

static bool find_most(gradebook *book, const char *file, text *error) {
    const sheet *const table = &book->table;
    if (book->platform == PLATFORM_MOODLE) {
        /* In every language it is the column after the grade. */
        const size_t named = find_column(table, 0, "Maximum Grade");
        const bool is_english =
            find_column(table, 0, "Identifier") != NO_COLUMN;
        return table->length < 2 ||
               read_most(book, file, 1, is_english ? named : book->grade + 1,
                         error);
    }
    for (size_t row = 1; row < table->length; row++) {
        if (gradebook_row_id(book, row).chars[0] == '\0' &&
            strcasestr(sheet_cell(table, row, book->name).chars,
                       "Points Possible") != NULL) {
            return read_most(book, file, row, book->grade, error);
        }
    }
    return true;
}

static void find_student_columns(gradebook *book) {
    static const char *const aliases[MAX_ALIASES] = {
        "SIS Login ID", "SIS User ID", "Email address", "Username",
        "ID number"};
    const sheet *const table = &book->table;
    const bool is_canvas = book->platform == PLATFORM_CANVAS;
    book->id = find_column(table, 0, is_canvas ? "ID" : "Identifier");
    book->name = find_column(table, 0, is_canvas ? "Student" : "Full name");
    if (book->id == NO_COLUMN) {
        book->id = 0;
        book->name = 1;
    }
    book->changeable = find_column(table, 0, "Grade can be changed");
    for (size_t i = 0; i < MAX_ALIASES; i++) {
        book->aliases[i] = find_column(table, 0, aliases[i]);
    }
}

/* Lines above the header are dropped: neither platform would import them. */
static bool find_header(gradebook *book, const char *file, text *error) {
    for (size_t row = 0; row < book->table.length; row++) {
        book->platform = header_platform(&book->table, row);
        if (book->platform != PLATFORM_NONE) {
            sheet_drop_first_rows(&book->table, row);
            return true;
        }
    }
    text_addf(error,
              "%s:1: this is neither a Canvas export (with columns Student and "
              "ID) nor a Moodle worksheet (with Identifier and Grade).",
              file);
    return false;
}

/* A stray separator would put a grade into some other assignment. */
static bool check_widths(const gradebook *book, const char *file, text *error) {
    const sheet *const table = &book->table;
    const size_t width = table->rows[0].cells.length;
    for (size_t row = 1; row < table->length; row++) {
        for (size_t i = width; i < table->rows[row].cells.length; i++) {
            if (sheet_cell(table, row, i).chars[0] != '\0') {
                text_addf(error,
                          "%s:%zu: this row has more cells than the header.",
                          file, table->rows[row].line);
                return false;
            }
        }
    }
    return true;
}

bool gradebook_open(gradebook *book, char *const *argv, text *error) {
    const path given = option_path(argv, "GRADEBOOK", NULL);
    const char *const file = given.chars;
    *book = (gradebook){0};
    if (option(argv, "GRADEBOOK", NULL) == NULL) {
        return true;
    }
    if (!sheet_read(file, &book->table, error) ||
        !find_header(book, file, error)) {
        return false;
    }
    find_student_columns(book);
    return check_widths(book, file, error) &&
           find_grade_column(book, file, option(argv, "COLUMN", NULL), error) &&
           find_most(book, file, error);
}

void gradebook_close(gradebook *book) {
    sheet_free(&book->table);
}
