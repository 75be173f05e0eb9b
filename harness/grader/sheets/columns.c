/* Which column of a gradebook takes the grades, and what it is out of. */
#include "grader/sheets/sheets.h"

#include <string.h>
#include <strings.h>

/* What a column's title says. Each part may be "". */
typedef struct {
    path name, number, most;
} heading;

static short_string number_at(const char *at) {
    at += strcspn(at, DIGITS);
    return trimmed_span(at, at + strspn(at, DIGITS ".,"));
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
        *read =
            (heading){trimmed_span(title, round), .number = number_at(round)};
    } else if (on == PLATFORM_BLACKBOARD && square != NULL &&
               leads_number(bar, "") && !strcasestr(square, "up to")) {
        *read = (heading){trimmed_span(title, square), number_at(bar),
                          number_at(trimmed_span(square, bar).chars)};
    } else if (on == PLATFORM_BRIGHTSPACE && (words != NULL || most != NULL)) {
        *read = (heading){trimmed_span(title, words != NULL ? words : most),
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
    return wanted[0] == '\0'
               ? is_one
               : strcasecmp(title, wanted) == 0 ||
                     (is_one && (strcasecmp(read.name.chars, wanted) == 0 ||
                                 strcmp(read.number.chars, wanted) == 0));
}

static void choose_column(gradebook *book, const char *file,
                          const char *wanted) {
    const bool is_moodle = book->platform == PLATFORM_MOODLE;
    const char *const sought =
        wanted[0] == '\0' && is_moodle ? "Grade" : wanted;
    size_t matches = 0;
    text choices = {0};
    for (size_t i = 0; i < book->table.rows[0].cells.length; i++) {
        const char *const title = sheet_cell(&book->table, 0, i);
        if (is_called(book->platform, title, sought)) {
            book->grade = i;
            matches++;
        }
        if (is_moodle || is_assignment(book->platform, title)) {
            text_addf(&choices, "\n  %s", LINE(title));
        }
    }
    if (matches != 1) {
        die("%s:%zu: %s%s", file, book->table.rows[0].line,
            choices.length == 0
                ? "there is no assignment. Publish one, and export again."
                : "say with COLUMN=\"...\" which one of these to fill in:",
            text_string(&choices));
    }
    text_free(&choices);
}

static void check_takes_points(const gradebook *book, const char *file) {
    static const char *const displays[] = {" Percentage]", " Letter]", " Text]",
                                           " Complete/Incomplete]"};
    const sheet *const table = &book->table;
    /* In any language, a scale lists its grades on a line each. */
    if (book->platform == PLATFORM_MOODLE &&
        (sheet_find(table, 0, "Scale") != NO_COLUMN ||
         (table->length > 1 &&
          strchr(sheet_cell(table, 1, book->grade + 1), '\n')))) {
        die("%s:%zu: this assignment is graded on a scale, and Moodle would "
            "ignore points. Set its grade type to Point, and download the "
            "worksheet again.",
            file, table->rows[0].line);
    }
    for (size_t i = 0; i < COUNT_OF(displays); i++) {
        if (strcasestr(sheet_cell(table, 0, book->grade), displays[i])) {
            die("%s:%zu: this column does not hold points. Set its primary "
                "display to Score, and download it again.",
                file, table->rows[0].line);
        }
    }
}

void find_grade_column(gradebook *book, const char *file, const char *wanted) {
    const sheet *const table = &book->table;
    choose_column(book, file, wanted);
    check_takes_points(book, file);
    heading read;
    read_heading(book->platform, sheet_cell(table, 0, book->grade), &read);
    const char *most = read.most.chars;
    size_t line = table->rows[0].line;
    for (size_t row = table->length; row-- > 1;) {
        if (book->platform == PLATFORM_MOODLE) {
            /* In every language it is the column after the grade. */
            most = sheet_cell(table, row,
                              book->id != NO_COLUMN
                                  ? sheet_find(table, 0, "Maximum Grade")
                                  : book->grade + 1);
            line = table->rows[row].line;
        } else if (sheet_cell(table, row, book->id)[0] == '\0' &&
                   strcasestr(sheet_cell(table, row, book->name),
                              "Points Possible")) {
            most = sheet_cell(table, row, book->grade);
            line = table->rows[row].line;
        }
    }
    if (*most != '\0' &&
        (!read_hundredths(most, &book->most) || book->most < 0)) {
        die("%s:%zu: write the most points as a plain number such as "
            "100 or 12.5, not \"%.40s\".",
            file, line, LINE(most));
    }
    book->decimal_comma = strchr(most, ',') != NULL;
}
