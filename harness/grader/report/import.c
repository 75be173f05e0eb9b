#include "grader/report/report.h"

path filled_file(const char *out, platform on) {
    return path_of("%s/%s-filled.csv", out, platform_names[on]);
}

/* Other assignments' grades would undo what has changed since the export. And
 * Brightspace wants its keys, the grades and its end-of-line mark alone. */
static bool is_unwanted(const gradebook *book, size_t column) {
    const sheet *const table = &book->table;
    if (book->platform != PLATFORM_BRIGHTSPACE) {
        return is_assignment(book->platform, sheet_cell(table, 0, column));
    }
    return column != sheet_find(table, 0, "OrgDefinedId") &&
           column != sheet_find(table, 0, "Username") &&
           column != sheet_find(table, 0, "End-of-Line Indicator");
}

/* Moodle skips a row that was graded after the time in this cell, and reads no
 * month but in English. Returns false if we cannot read it either. */
static bool respell_time_marked(gradebook *book, size_t row) {
    const char *const cell = sheet_cell(&book->table, row, book->marked);
    period when;
    if (!book->is_translated || is_among(cell, "||-|")) {
        return true;
    }
    if (date_read(cell, "", &when) != NULL) {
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

static void note_leftovers(filler *fill) {
    const gradebook *const book = &fill->class->book;
    const points worth = total_worth(&fill->class->blank);
    if (book->most == 0) {
        text_addf(&fill->attention,
                  "The gradebook does not say what it is out of, so its grades "
                  "are out of %s\n",
                  POINTS(worth));
    } else if (book->most != worth) {
        text_addf(&fill->attention,
                  "The gradebook is out of %s and the rubric out of %s, so its "
                  "grades are scaled\n",
                  POINTS(book->most), POINTS(worth));
    }
    if (book->platform == PLATFORM_BLACKBOARD && book->comment == NO_COLUMN) {
        text_add(&fill->attention,
                 "The gradebook has no column \"Feedback to Learner\". To send "
                 "feedback, download this column alone, with its comments\n");
    }
    if (fill->penalties > 0 && (book->platform == PLATFORM_CANVAS ||
                                book->platform == PLATFORM_MOODLE)) {
        text_addf(&fill->attention,
                  "The late penalty is already off %zu of the grades to "
                  "import. No export shows whether the platform takes one too: "
                  "see that it does not\n",
                  fill->penalties);
    }
    for (size_t i = 0; i < fill->class->length; i++) {
        const person *const one = &fill->class->people[i];
        if (one->row != NO_ROW && !one->is_listed) {
            text_addf(&fill->attention,
                      "%s: in the gradebook (id %s), with no submission; "
                      "unchanged\n",
                      one->who.name, one->who.id);
        }
    }
}

/* With NULL for `filled`, it has every row. */
static void write_rows(const sheet *table, const filling *filled,
                       filling wanted, const char *name) {
    draft file;
    FILE *const to = output_open(&file, name);
    for (size_t row = 0; row < table->length; row++) {
        if (row == 0 || filled == NULL || filled[row] == wanted) {
            put_row(to, table, row);
        }
    }
    output_close(&file);
}

/* Moodle exports a comment without its links and layout, and imports it over
 * the original. So no comment but ours may go back. */
static void write_around_comments(filler *fill, const char *first,
                                  const char *second) {
    gradebook *const book = &fill->class->book;
    bool has[FILLED_BOTH + 1] = {false};
    for (size_t row = 1; row < book->table.length; row++) {
        has[fill->filled[row]] = true;
    }
    if (has[FILLED_BOTH] || !has[FILLED_GRADE]) {
        write_rows(&book->table, fill->filled, FILLED_BOTH, first);
    }
    if (has[FILLED_GRADE]) {
        sheet_drop_column(&book->table, book->comment);
        write_rows(&book->table, fill->filled, FILLED_GRADE,
                   has[FILLED_BOTH] ? second : first);
        text_add(
            &fill->attention,
            has[FILLED_BOTH]
                ? "Import " GRADES_ONLY_FILE
                  " too. It has the grades of those whose comments are kept\n"
                : "");
    }
}

void write_import(filler *fill) {
    gradebook *const book = &fill->class->book;
    const path file = filled_file(fill->class->out.chars, book->platform);
    const path second = path_of("%s/" GRADES_ONLY_FILE, fill->class->out.chars);
    remove(second.chars);
    note_leftovers(fill);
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
        ready_for_moodle(book, fill->filled, &fill->attention);
    }
    if (book->platform == PLATFORM_MOODLE && book->comment != NO_COLUMN) {
        write_around_comments(fill, file.chars, second.chars);
    } else {
        write_rows(&book->table, NULL, FILLED_NOTHING, file.chars);
    }
}
