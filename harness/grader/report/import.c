#include "grader/report/report.h"

path filled_file(const char *out, platform on) {
    return path_of("%s/%s-filled.csv", out, platform_names[on]);
}

path grades_only_file(const char *out) {
    return path_of("%s/moodle-grades-only.csv", out);
}

/* Other assignments' grades would undo what has changed since the export. And
 * Brightspace wants its keys, the grades and its end-of-line mark alone. */
static bool is_unwanted(const gradebook *book, size_t column) {
    const sheet *const table = &book->table;
    if (book->platform != PLATFORM_BRIGHTSPACE) {
        return is_assignment(book->platform,
                             sheet_cell(table, 0, column).chars);
    }
    return column != sheet_find(table, 0, "OrgDefinedId") &&
           column != sheet_find(table, 0, "Username") &&
           column != sheet_find(table, 0, "End-of-Line Indicator");
}

/* Moodle skips a row that was graded after the time in this cell, and reads no
 * month but in English. Returns false if we cannot read it either. */
static bool respell_time_marked(gradebook *book, size_t row) {
    const short_string cell = sheet_cell(&book->table, row, book->marked);
    period when;
    if (!book->is_translated || is_among(cell.chars, "||-|")) {
        return true;
    }
    if (date_read(cell.chars, "", &when) != NULL) {
        return false;
    }
    sheet_set(&book->table, row, book->marked,
              date_on_clock(when.last, "").chars);
    return true;
}

static void ready_for_moodle(gradebook *book, const filling *filled,
                             text *attention) {
    size_t zeros = 0;
    size_t undated = 0;
    for (size_t row = 1; row < book->table.length; row++) {
        if (filled[row] != FILLED_NOTHING) {
            zeros += gradebook_row_grade(book, row).amount == 0;
            undated += !respell_time_marked(book, row);
        }
    }
    if (undated > 0) {
        text_addf(attention,
                  "Moodle cannot read when %zu of the rows were last graded. "
                  "As you import, allow updating records that were modified "
                  "more recently\n",
                  undated);
    }
    if (zeros > 0) {
        text_addf(attention,
                  "Some versions of Moodle import no 0, and we give %zu. "
                  "Look at those afterwards\n",
                  zeros);
    }
}

static sheet rows_with(const gradebook *book, const filling *filled,
                       filling wanted) {
    sheet part = {.has_byte_order_mark = book->table.has_byte_order_mark};
    for (size_t row = 0; row < book->table.length; row++) {
        if (row == 0 || filled[row] == wanted) {
            sheet_copy_row(&part, &book->table, row);
        }
    }
    return part;
}

/* Moodle exports a comment without its links and layout, and imports it over
 * the original. So no comment but ours may go back. */
static bool write_around_comments(const gradebook *book, const filling *filled,
                                  const char *out, text *attention,
                                  text *error) {
    sheet both = rows_with(book, filled, FILLED_BOTH);
    sheet grades = rows_with(book, filled, FILLED_GRADE);
    sheet_drop_column(&grades, book->comment);
    const bool needs_two = both.length > 1 && grades.length > 1;
    if (needs_two) {
        text_addf(attention,
                  "Import %s too. It has the grades of those whose comments "
                  "are kept\n",
                  base_name(grades_only_file(out).chars));
    }
    const bool ok =
        write_output(filled_file(out, book->platform).chars, sheet_write,
                     grades.length > 1 && !needs_two ? &grades : &both,
                     error) &&
        (!needs_two || write_output(grades_only_file(out).chars, sheet_write,
                                    &grades, error));
    sheet_free(&both);
    sheet_free(&grades);
    return ok;
}

bool write_import(gradebook *book, const filling *filled, const char *out,
                  text *attention, text *error) {
    remove(grades_only_file(out).chars);
    book->table.quotes_everything = book->platform == PLATFORM_BLACKBOARD;
    /* Only Canvas finds the separator by itself. */
    if (book->platform != PLATFORM_CANVAS) {
        book->table.separator = ',';
    }
    for (size_t column = book->table.rows[0].cells.length; column-- > 0;) {
        if (column != book->grade && is_unwanted(book, column)) {
            sheet_drop_column(&book->table, column);
        }
    }
    if (book->platform == PLATFORM_MOODLE) {
        ready_for_moodle(book, filled, attention);
    }
    return book->platform == PLATFORM_MOODLE && book->comment != NO_COLUMN
               ? write_around_comments(book, filled, out, attention, error)
               : write_output(filled_file(out, book->platform).chars,
                              sheet_write, &book->table, error);
}
