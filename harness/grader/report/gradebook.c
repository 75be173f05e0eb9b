#include "grader/report/report.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* With its markup, it must fit a spreadsheet's cell of 32,767 characters. */
enum { MOST_COMMENT_BYTES = 16000 };

typedef struct {
    reporter *report;
    gradebook *book;
    filling *filled;    /* for each row */
    bool is_unrecorded; /* it was filled before, but with no record kept */
    size_t penalties;   /* how many of the new grades have one */
} filler;

/* Where the record has what we wrote in the row's grade or comment, oldest
 * first. */
static short_string cell_key(const gradebook *book, size_t row,
                             const char *what) {
    return one_line(STRING("%s/%s/%s/%s", platform_names[book->platform],
                           sheet_cell(&book->table, 0, book->grade),
                           book->ids.items[row], what));
}

static const char *last_of(const json_t *values) {
    return string_in(json_array_get(values, json_array_size(values) - 1));
}

/* Returns all that we have written there. */
static json_t *note_written(json_t *record, const char *key,
                            const char *value) {
    if (json_object_get(record, key) == NULL) {
        json_object_set_new(record, key, json_array());
    }
    json_t *const values = json_object_get(record, key);
    if (strcmp(last_of(values), value) != 0) {
        json_array_append_new(values, json_string(value));
    }
    return values;
}

/* If we wrote `value`, the gradebook has taken it, and what we wrote before it
 * is forgotten: should that come back, a person did it. */
static bool recognize(json_t *values, const char *value) {
    for (size_t i = 0; i < json_array_size(values); i++) {
        if (strcmp(string_in(json_array_get(values, i)), value) == 0) {
            while (i-- > 0) {
                json_array_remove(values, 0);
            }
            return true;
        }
    }
    return false;
}

/* A digest of the letters and digits alone, as a platform may export a comment
 * with other line ends, and with or without its markup. */
static short_string comment_mark(const char *comment, bool has_markup) {
    digest sum = 0;
    for (const char *at = comment; *at != '\0'; at++) {
        const char *const end = *at == '<'   ? strchr(at, '>')
                                : *at == '&' ? strchr(at, ';')
                                             : NULL;
        /* Moodle's export undoes all of the markup but this. */
        if (end != NULL && (has_markup || starts_with(at, "&#39;"))) {
            at = end;
        } else if (isalnum((unsigned char)*at)) {
            sum = digest_bytes(sum, at, 1);
        }
    }
    return string_of("%" PRIu64, sum);
}

/* Moodle and Blackboard show it as HTML. */
static text comment_of(const grade *one) {
    text comment = feedback_of(one, false);
    string_list lines = split_lines(text_string(&comment));
    text_free(&comment);
    size_t count = 0;
    for (; count < lines.length && comment.length < MOST_COMMENT_BYTES;
         count++) {
        /* Blackboard wants each row of the file on one line. */
        text_add(&comment, count > 0 ? "<br>" : "<pre>");
        text_add_markup(&comment, lines.items[count]);
    }
    text_add(&comment,
             count < lines.length
                 ? "<br>There is more: ask the staff for the rest.</pre>"
                 : "</pre>");
    strings_free(&lines);
    return comment;
}

static points scaled(const gradebook *book, points earned, points worth) {
    return book->most == 0 || worth == 0
               ? earned
               : (earned * book->most + worth / 2) / worth;
}

static void enter_comment(filler *fill, const grade *one, size_t row) {
    gradebook *const book = fill->book;
    const bool replaces = one->class->replaces_comments;
    const char *const held = sheet_raw_cell(&book->table, row, book->comment);
    text comment = comment_of(one);
    json_t *const ours =
        note_written(one->class->written, cell_key(book, row, "comment").chars,
                     comment_mark(comment.chars, true).chars);
    const bool is_theirs =
        sheet_cell(&book->table, row, book->comment)[0] != '\0' &&
        !recognize(ours, comment_mark(held, true).chars) &&
        !recognize(ours, comment_mark(held, false).chars);
    if (is_theirs) {
        note_attention(
            fill->report,
            "%s: the gradebook has a comment that we did not write, which is "
            "%s",
            one->of->who.name,
            replaces ? "replaced" : "kept (REPLACE=comments puts ours there)");
    }
    if (!is_theirs || replaces) {
        sheet_set(&book->table, row, book->comment, comment.chars);
        fill->filled[row] = FILLED_BOTH;
        if (book->comment_format != NO_COLUMN) {
            sheet_set(&book->table, row, book->comment_format, "SMART_TEXT");
        }
    }
    text_free(&comment);
}

/* A grade that someone else entered is kept, unless REPLACE says otherwise. */
static bool may_enter(filler *fill, const grade *one, size_t row,
                      const char *key, points amount) {
    const gradebook *const book = fill->book;
    const char *const name = one->of->who.name;
    const bool replaces = one->class->replaces_grades;
    const held_grade held = gradebook_row_grade(book, row);
    const numeral number = points_numeral(held.amount);
    const stored_total last = one->work.reported;
    json_t *ours = json_object_get(one->class->written, key);
    /* Points from before our first grade are those of an earlier attempt. */
    if (held.has_points && held.is_awaited && ours == NULL) {
        ours = note_written(one->class->written, key, number.chars);
        note_attention(
            fill->report,
            "%s: a new attempt awaits its grade, so ours replaces the %s "
            "of an earlier one",
            name, number.chars);
    }
    if (!held.has_points
            ? held.is_awaited
            : recognize(ours, number.chars) || held.amount == amount ||
                  (fill->is_unrecorded && last.is_graded &&
                   held.amount == scaled(book, last.earned, last.worth))) {
        return true;
    }
    note_attention(
        fill->report,
        "%s: the gradebook has %.40s, which we did not write; ours is %s. It "
        "is %s",
        name, LINE(sheet_cell(&book->table, row, book->grade)), POINTS(amount),
        replaces ? "replaced" : "kept (REPLACE=grades puts ours there)");
    /* Canvas exports a grade with its own late penalty taken off. */
    if (one->penalty > 0 && book->platform == PLATFORM_CANVAS &&
        one->work.who.late == LATE_YES && held.has_points &&
        held.amount < amount) {
        note_attention(
            fill->report,
            "%s: Canvas seems to take a late penalty too. Turn off "
            "its late policy, or take late-per-day out of the rubric",
            name);
    }
    return replaces;
}

static void enter_row(filler *fill, const grade *one, size_t row) {
    gradebook *const book = fill->book;
    const short_string key = cell_key(book, row, "grade");
    const held_grade held = gradebook_row_grade(book, row);
    points amount = scaled(book, one->total, one->worth);
    if (book->platform == PLATFORM_MOODLE && book->most > 0 &&
        amount > book->most) {
        amount = book->most;
        note_attention(fill->report,
                       "%s: Moodle takes no grade above %s, so that is entered",
                       one->of->who.name, POINTS(amount));
    }
    if (!may_enter(fill, one, row, key.chars, amount)) {
        return;
    }
    numeral shown = points_numeral(amount);
    note_cell(fill->report, one, held.has_points ? held.amount : 0,
              last_of(json_object_get(one->class->written, key.chars)), amount);
    note_written(one->class->written, key.chars, shown.chars);
    if (!held.has_points || held.amount != amount) {
        fill->filled[row] = FILLED_GRADE;
        fill->penalties += one->penalty > 0;
    }
    char *const mark = strchr(shown.chars, '.');
    if (mark != NULL && book->decimal_comma) {
        *mark = ',';
    }
    sheet_set(&book->table, row, book->grade, shown.chars);
    if (book->comment != NO_COLUMN) {
        enter_comment(fill, one, row);
    }
}

/* Why the row cannot take the person's grade, or NULL. */
static const char *obstacle(const gradebook *book, const person *who,
                            size_t row) {
    const char *const held = sheet_cell(&book->table, row, book->grade);
    return row == NO_ROW && who->is_contested
               ? "another submission fits the same row"
           : row == NO_ROW ? "no row is clearly theirs"
           : FOR_ANY(is_same_word, held, "EX", "Excused", "Exempt")
               ? "they are excused"
           : is_same_word(held, "N/A")      ? "it is not assigned to them"
           : worksheet_is_locked(book, row) ? "their grade is locked"
                                            : NULL;
}

/* A student in two sections has two rows. */
static void enter_grade(filler *fill, const grade *one) {
    const string_list *const ids = &fill->book->ids;
    const size_t first = one->of->row;
    for (size_t row = first; row < (first == NO_ROW ? 1 : ids->length); row++) {
        if (row > first && strcmp(ids->items[row], ids->items[first]) != 0) {
            continue;
        }
        const char *const cause = obstacle(fill->book, one->of, row);
        if (cause == NULL) {
            enter_row(fill, one, row);
        } else {
            note_attention(fill->report,
                           "%s: %s points are not in the gradebook, as %s",
                           one->of->who.name, POINTS(one->total), cause);
        }
    }
}

static void note_leftovers(filler *fill) {
    const gradebook *const book = fill->book;
    const cohort *const class = fill->report->class;
    const points worth = total_worth(&class->blank);
    if (book->most == 0) {
        note_attention(
            fill->report,
            "The gradebook does not say what it is out of, so its grades "
            "are out of %s",
            POINTS(worth));
    } else if (book->most != worth) {
        note_attention(
            fill->report,
            "The gradebook is out of %s and the rubric out of %s, so its "
            "grades are scaled",
            POINTS(book->most), POINTS(worth));
    }
    if (book->platform == PLATFORM_BLACKBOARD && book->comment == NO_COLUMN) {
        note_attention(
            fill->report,
            "The gradebook has no column \"Feedback to Learner\". To send "
            "feedback, download this column alone, with its comments");
    }
    if (fill->penalties > 0 && (book->platform == PLATFORM_CANVAS ||
                                book->platform == PLATFORM_MOODLE)) {
        note_attention(
            fill->report,
            "The late penalty is already off %zu of the grades to "
            "import. No export shows whether the platform takes one too: "
            "see that it does not",
            fill->penalties);
    }
    for (size_t i = 0; i < class->length; i++) {
        const person *const one = &class->people[i];
        if (one->row != NO_ROW && !one->is_listed) {
            note_attention(
                fill->report,
                "%s: in the gradebook (id %s), with no submission; unchanged",
                one->who.name, one->who.id);
        }
    }
}

void write_gradebook(reporter *self) {
    cohort *const class = self->class;
    const platform used = class->book.platform;
    filler fill = {self, &class->book,
                   must_calloc(class->book.table.length + 1, sizeof(filling)),
                   .is_unrecorded = json_object_size(class->written) == 0 &&
                                    file_exists(import_file(self).chars)};
    for (grade one = {.class = class};
         used != PLATFORM_NONE && next_grade(&one);) {
        if (one.of->is_listed && one.is_graded) {
            enter_grade(&fill, &one);
        }
    }
    /* The record comes first, so that no value of ours is missing from it. */
    record_save(class);
    if (used != PLATFORM_NONE) {
        note_leftovers(&fill);
    }
    write_import(self, fill.filled);
    free(fill.filled);
}
