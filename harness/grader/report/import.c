#include "grader/report/report.h"

/* Moodle's second file to import. It exists only if a new grade must go beside
 * a comment that is someone else's. */
#define GRADES_ONLY_FILE "moodle-grades-only.csv"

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

/* Moodle skips a row that was graded after the time that it has for that, and
 * reads no month but in English. */
static void ready_for_moodle(reporter *self, const filling *filled) {
    gradebook *const book = &self->class->book;
    size_t zeros = 0;
    size_t undated = 0;
    for (size_t row = 1; row < book->table.length; row++) {
        const char *const marked = sheet_cell(&book->table, row, book->marked);
        const bool is_new = filled[row] != FILLED_NOTHING;
        period when;
        zeros += is_new && gradebook_row_grade(book, row).amount == 0;
        if (!is_new || !book->is_translated ||
            FOR_ANY(is_same_word, marked, "", "-")) {
            continue;
        }
        if (date_read(marked, "", &when) == NULL) {
            sheet_set(&book->table, row, book->marked,
                      date_on_clock(when.last, "").chars);
        } else {
            undated++;
        }
    }
    if (undated > 0) {
        note_attention(
            self,
            "Moodle cannot read when %zu of the rows were last graded. "
            "As you import, allow updating records that were modified "
            "more recently",
            undated);
    }
    if (zeros > 0) {
        note_attention(self,
                       "Some versions of Moodle import no 0, and we give %zu. "
                       "Look at those afterwards",
                       zeros);
    }
}

/* With FILLED_NOTHING for `wanted`, it has every row. */
static void write_rows(const sheet *table, const filling *filled,
                       filling wanted, path name) {
    draft file;
    FILE *const to = output_open(&file, name.chars);
    for (size_t row = 0; row < table->length; row++) {
        if (row == 0 || wanted == FILLED_NOTHING || filled[row] == wanted) {
            put_row(to, table, row);
        }
    }
    output_close(&file);
}

/* Moodle exports a comment without its links and layout, and imports it over
 * the original. So no comment but ours may go back. */
static void write_around_comments(reporter *self, const filling *filled,
                                  path first) {
    const path second = path_of("%s/" GRADES_ONLY_FILE, self->out);
    gradebook *const book = &self->class->book;
    bool has[FILLED_BOTH + 1] = {false};
    for (size_t row = 1; row < book->table.length; row++) {
        has[filled[row]] = true;
    }
    write_rows(&book->table, filled, FILLED_BOTH, first);
    if (has[FILLED_GRADE]) {
        sheet_drop_column(&book->table, book->comment);
        write_rows(&book->table, filled, FILLED_GRADE,
                   has[FILLED_BOTH] ? second : first);
    }
    if (has[FILLED_GRADE] && has[FILLED_BOTH]) {
        note_attention(
            self, "Import " GRADES_ONLY_FILE
                  " too. It has the grades of those whose comments are kept");
        text_addf(&self->uploads, "           %s, which you import too\n",
                  second.chars);
    }
}

path import_file(const reporter *self) {
    return path_of("%s/%s-filled.csv", self->out,
                   platform_names[self->class->book.platform]);
}

static void set_aside_others(const reporter *self, platform used) {
    for (platform on = PLATFORM_CANVAS; on < PLATFORM_COUNT; on++) {
        if (on != used) {
            set_aside(self, PATH("%s-filled.csv", platform_names[on]));
        }
    }
    if (used != PLATFORM_MOODLE) {
        set_aside(self, GRADES_ONLY_FILE);
    }
}

void write_import(reporter *self, const filling *filled) {
    gradebook *const book = &self->class->book;
    set_aside_others(self, book->platform);
    if (book->platform == PLATFORM_NONE) {
        return;
    }
    const path file = import_file(self);
    remove(PATH("%s/" GRADES_ONLY_FILE, self->out));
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
        ready_for_moodle(self, filled);
    }
    text_addf(&self->uploads, "Gradebook  %s\n", file.chars);
    if (book->platform == PLATFORM_MOODLE && book->comment != NO_COLUMN) {
        write_around_comments(self, filled, file);
    } else {
        write_rows(&book->table, filled, FILLED_NOTHING, file);
    }
    if (self->class->book_file.chars[0] == '\0') {
        text_add(&self->uploads,
                 "           from the export that you gave before: if the "
                 "gradebook has\n           changed since, give a new one "
                 "before you import\n");
    }
}
