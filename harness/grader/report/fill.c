#include "grader/report/report.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

/* With its markup, it must fit the 32,767 characters of a spreadsheet's cell.
 */
enum { MOST_COMMENT_BYTES = 16000 };

/* Where the record has what we wrote in the row's grade or comment, oldest
 * first. */
static short_string cell_key(const gradebook *book, size_t row,
                             const char *what) {
    return one_line(STRING("%s/%s/%s/%s", platform_names[book->platform],
                           sheet_cell(&book->table, 0, book->grade),
                           book->ids.items[row], what));
}

static const char *value_at(const json_t *values, size_t index) {
    const char *const value = json_string_value(json_array_get(values, index));
    return value == NULL ? "" : value;
}

/* Returns all that we have written there. */
static json_t *note_written(json_t *record, const char *key,
                            const char *value) {
    if (json_object_get(record, key) == NULL) {
        json_object_set_new(record, key, json_array());
    }
    json_t *const values = json_object_get(record, key);
    if (strcmp(value_at(values, json_array_size(values) - 1), value) != 0) {
        json_array_append_new(values, json_string(value));
    }
    return values;
}

/* If we wrote `value`, the gradebook has taken it, and what we wrote before it
 * is forgotten: should that come back, a person did it. */
static bool recognize(json_t *values, const char *value) {
    for (size_t i = 0; i < json_array_size(values); i++) {
        if (strcmp(value_at(values, i), value) == 0) {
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
    text comment = feedback_of(one);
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

static const char *obstacle(const gradebook *book, size_t row) {
    const char *const held = sheet_cell(&book->table, row, book->grade);
    return is_among(held, "|EX|Excused|Exempt|") ? "they are excused"
           : is_among(held, "|N/A|")             ? "it is not assigned to them"
           : worksheet_is_locked(book, row)      ? "their grade is locked"
                                                 : NULL;
}

static bool is_someone_elses(filler *fill, const grade *one, size_t row,
                             const char *key, points amount) {
    const gradebook *const book = &fill->class->book;
    json_t *ours = json_object_get(fill->class->written, key);
    const held_grade held = gradebook_row_grade(book, row);
    const stored_total last = one->work->reported;
    if (!held.has_points) {
        return !held.is_awaited;
    }
    const numeral number = points_numeral(held.amount);
    /* Points from before our first grade are those of an earlier attempt. */
    if (held.is_awaited && ours == NULL) {
        ours = note_written(fill->class->written, key, number.chars);
        text_addf(&fill->attention,
                  "%s: a new attempt awaits its grade, so ours replaces the %s "
                  "of an earlier one\n",
                  one->of->who.name, number.chars);
    }
    return !recognize(ours, number.chars) && held.amount != amount &&
           !(fill->is_unrecorded && last.is_graded &&
             held.amount == scaled(book, last.earned, last.worth));
}

static void enter_comment(filler *fill, const grade *one, size_t row) {
    gradebook *const book = &fill->class->book;
    const bool replaces = fill->class->replaces_comments;
    const short_string key = cell_key(book, row, "comment");
    const char *const held = sheet_raw_cell(&book->table, row, book->comment);
    text comment = comment_of(one);
    json_t *const ours = note_written(fill->class->written, key.chars,
                                      comment_mark(comment.chars, true).chars);
    const bool is_theirs =
        sheet_cell(&book->table, row, book->comment)[0] != '\0' &&
        !recognize(ours, comment_mark(held, true).chars) &&
        !recognize(ours, comment_mark(held, false).chars);
    if (is_theirs) {
        text_addf(&fill->attention,
                  "%s: the gradebook has a comment that we did not write, "
                  "which is %s\n",
                  one->of->who.name,
                  replaces ? "replaced"
                           : "kept (REPLACE=comments puts ours there)");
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

static void note_other_grade(filler *fill, const grade *one, size_t row,
                             points amount) {
    const gradebook *const book = &fill->class->book;
    const held_grade held = gradebook_row_grade(book, row);
    text_addf(&fill->attention,
              "%s: the gradebook has %.40s, which we did not write; ours "
              "is %s. It is %s\n",
              one->of->who.name,
              LINE(sheet_cell(&book->table, row, book->grade)), POINTS(amount),
              fill->class->replaces_grades
                  ? "replaced"
                  : "kept (REPLACE=grades puts ours there)");
    /* Canvas exports a grade with its own late penalty taken off. */
    if (one->penalty > 0 && book->platform == PLATFORM_CANVAS &&
        one->work->who.late == LATE_YES && held.has_points &&
        held.amount < amount) {
        text_addf(&fill->attention,
                  "%s: Canvas seems to take a late penalty too. Turn off "
                  "its late policy, or take late-per-day out of the rubric\n",
                  one->of->who.name);
    }
}

static void enter_row(filler *fill, const grade *one, size_t row) {
    gradebook *const book = &fill->class->book;
    points amount = scaled(book, one->total, one->worth);
    if (book->platform == PLATFORM_MOODLE && book->most > 0 &&
        amount > book->most) {
        amount = book->most;
        text_addf(&fill->attention,
                  "%s: Moodle takes no grade above %s, so that is entered\n",
                  one->of->who.name, POINTS(amount));
    }
    const short_string key = cell_key(book, row, "grade");
    if (is_someone_elses(fill, one, row, key.chars, amount)) {
        note_other_grade(fill, one, row, amount);
        if (!fill->class->replaces_grades) {
            return;
        }
    }
    const json_t *const ours = json_object_get(fill->class->written, key.chars);
    const held_grade held = gradebook_row_grade(book, row);
    numeral shown = points_numeral(amount);
    note_cell(fill->changes, one, held.has_points ? held.amount : 0,
              value_at(ours, json_array_size(ours) - 1), amount);
    note_written(fill->class->written, key.chars, shown.chars);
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

static void note_not_entered(filler *fill, const grade *one,
                             const char *cause) {
    text_addf(&fill->attention,
              "%s: %s points are not in the gradebook, as %s\n",
              one->of->who.name, POINTS(one->total), cause);
}

/* A student in two sections has two rows. */
void enter_grade(filler *fill, const grade *one) {
    const gradebook *const book = &fill->class->book;
    const size_t first = one->of->row;
    if (first == NO_ROW) {
        note_not_entered(fill, one,
                         one->of->is_contested
                             ? "another submission fits the same row"
                             : "no row is clearly theirs");
    }
    for (size_t row = first; first != NO_ROW && row < book->ids.length; row++) {
        if (strcmp(book->ids.items[row], book->ids.items[first]) != 0) {
            continue;
        }
        if (obstacle(book, row) != NULL) {
            note_not_entered(fill, one, obstacle(book, row));
        } else {
            enter_row(fill, one, row);
        }
    }
}
