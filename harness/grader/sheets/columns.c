/* Which column of a gradebook takes the grades, and what it is out of. */
#include "grader/sheets/sheets.h"

#include <string.h>
#include <strings.h>

/* What a column's title says. Each part may be "". */
typedef struct {
    path name, number, most;
} heading;

static short_string span(const char *start, const char *end) {
    short_string part = string_of("%.*s", (int)(end - start), start);
    return string_of("%s", trim(part.chars));
}

static short_string number_at(const char *at) {
    at += strcspn(at, DIGITS);
    return span(at, at + strspn(at, DIGITS ".,"));
}

/* Whether `mark` is there, with just a number and `rest` after it. */
static bool leads_number(const char *mark, const char *rest) {
    const size_t digits = mark == NULL ? 0 : strspn(mark + 1, DIGITS);
    return digits > 0 && strcmp(mark + 1 + digits, rest) == 0;
}

/* Canvas       First Lab (9031)
 * Blackboard   First Lab [Total Pts: 100 Score] |409586
 * Brightspace  First Lab Points Grade <Numeric MaxPoints:100 Weight:5> */
static bool read_heading(platform on, const char *title, heading *read) {
    const char *const round = strrchr(title, '(');
    const char *const square = strrchr(title, '[');
    const char *const bar = strrchr(title, '|');
    const char *const words = strcasestr(title, " Points Grade");
    const char *const most = strcasestr(title, "MaxPoints:");
    if (on == PLATFORM_CANVAS && round != title && leads_number(round, ")")) {
        *read = (heading){span(title, round), .number = number_at(round)};
    } else if (on == PLATFORM_BLACKBOARD && square != NULL &&
               leads_number(bar, "") && !strcasestr(square, "up to")) {
        *read = (heading){span(title, square), number_at(bar),
                          number_at(span(square, bar).chars)};
    } else if (on == PLATFORM_BRIGHTSPACE && (words != NULL || most != NULL)) {
        *read = (heading){span(title, words != NULL ? words : most),
                          .most = number_at(most != NULL ? most : "")};
    } else {
        *read = (heading){0};
        return false;
    }
    return true;
}

bool is_assignment(platform on, const char *title) {
    return read_heading(on, title, &(heading){0});
}

static bool is_called(platform on, const char *title, const char *wanted) {
    heading read;
    const bool is_one = read_heading(on, title, &read);
    return wanted == NULL
               ? is_one
               : strcasecmp(title, wanted) == 0 ||
                     (is_one && (strcasecmp(read.name.chars, wanted) == 0 ||
                                 strcmp(read.number.chars, wanted) == 0));
}

static bool choose_column(gradebook *book, const char *file, const char *wanted,
                          text *error) {
    const bool is_moodle = book->platform == PLATFORM_MOODLE;
    const char *const sought = wanted == NULL && is_moodle ? "Grade" : wanted;
    size_t matches = 0;
    text choices = {0};
    for (size_t i = 0; i < book->table.rows[0].cells.length; i++) {
        const short_string title = sheet_cell(&book->table, 0, i);
        if (is_called(book->platform, title.chars, sought)) {
            book->grade = i;
            matches++;
        }
        if (is_moodle || is_assignment(book->platform, title.chars)) {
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

/* Why the column cannot take points, or NULL. */
static const char *refusal(const gradebook *book) {
    static const char *const displays[] = {" Percentage]", " Letter]", " Text]",
                                           " Complete/Incomplete]"};
    const sheet *const table = &book->table;
    /* In any language, a scale lists its grades on a line each. */
    if (book->platform == PLATFORM_MOODLE &&
        (sheet_find(table, 0, "Scale") != NO_COLUMN ||
         (table->length > 1 &&
          strchr(sheet_cell(table, 1, book->grade + 1).chars, '\n')))) {
        return "this assignment is graded on a scale, and Moodle would ignore "
               "points. Set its grade type to Point, and download the "
               "worksheet again";
    }
    for (size_t i = 0; i < COUNT_OF(displays); i++) {
        if (strcasestr(sheet_cell(table, 0, book->grade).chars, displays[i])) {
            return "this column does not hold points. Set its primary display "
                   "to Score, and download it again";
        }
    }
    return NULL;
}

/* The words for the most points, and in `row` where they are. */
static short_string find_most(const gradebook *book, size_t *row) {
    const sheet *const table = &book->table;
    if (book->platform == PLATFORM_MOODLE && table->length > 1) {
        /* In every language it is the column after the grade. */
        *row = 1;
        return sheet_cell(table, 1,
                          book->id != NO_COLUMN
                              ? sheet_find(table, 0, "Maximum Grade")
                              : book->grade + 1);
    }
    for (*row = 1; *row < table->length; ++*row) {
        if (gradebook_row_id(book, *row).chars[0] == '\0' &&
            strcasestr(sheet_cell(table, *row, book->name).chars,
                       "Points Possible") != NULL) {
            return sheet_cell(table, *row, book->grade);
        }
    }
    heading read;
    *row = 0;
    read_heading(book->platform, sheet_cell(table, 0, book->grade).chars,
                 &read);
    return read.most;
}

bool find_grade_column(gradebook *book, const char *file, const char *wanted,
                       text *error) {
    if (!choose_column(book, file, wanted, error)) {
        return false;
    }
    if (refusal(book) != NULL) {
        return fail_with(error, "%s:%zu: %s.", file, book->table.rows[0].line,
                         refusal(book));
    }
    size_t row = 0;
    const short_string most = find_most(book, &row);
    if (most.chars[0] != '\0' &&
        (!read_hundredths(most.chars, &book->most) || book->most < 0)) {
        return fail_with(
            error,
            "%s:%zu: write the most points as a plain number such as "
            "100 or 12.5, not \"%.40s\".",
            file, book->table.rows[row].line, one_line(most.chars).chars);
    }
    book->decimal_comma = strchr(most.chars, ',') != NULL;
    return true;
}
