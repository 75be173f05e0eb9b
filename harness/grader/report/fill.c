#include "grader/report/report.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    cohort *class;
    gradebook *book;
    replacing allowed;
    size_t *next_rows;  /* the same student's next row, or NO_ROW */
    bool is_unrecorded; /* it was filled before, but with no record kept */
    text *attention;
    filling *filled;  /* for each row */
    size_t penalties; /* how many of the grades have one */
} filler;

bool read_replacing(char *const *argv, replacing *read, text *error) {
    const char *const given = option(argv, "REPLACE", "no");
    const bool is_both = strcasecmp(given, "yes") == 0 || !strcmp(given, "1");
    *read = (replacing){is_both || strcasecmp(given, "grades") == 0,
                        is_both || strcasecmp(given, "comments") == 0};
    if (!read->grades && !read->comments && strcasecmp(given, "no") != 0) {
        return fail_with(
            error, "REPLACE takes yes, grades, comments or no, not \"%s\".",
            given);
    }
    return true;
}

static short_string cell_key(const gradebook *book, size_t row,
                             const char *what) {
    return one_line(STRING("%s/%s/%s/%s", platform_names[book->platform],
                           sheet_cell(&book->table, 0, book->grade).chars,
                           gradebook_row_id(book, row).chars, what));
}

static points scaled(const gradebook *book, points earned, points worth) {
    return book->most == 0 || worth == 0
               ? earned
               : (earned * book->most + worth / 2) / worth;
}

static const char *obstacle(const gradebook *book, size_t row) {
    const short_string held = sheet_cell(&book->table, row, book->grade);
    return is_among(held.chars, "|EX|Excused|Exempt|") ? "they are excused"
           : is_among(held.chars, "|N/A|")  ? "it is not assigned to them"
           : worksheet_is_locked(book, row) ? "their grade is locked"
                                            : NULL;
}

static bool is_someone_elses(const filler *fill, const grade *one, size_t row,
                             points amount) {
    const gradebook *const book = fill->book;
    grade_record *const kept = &fill->class->kept;
    const short_string key = cell_key(book, row, "grade");
    const held_grade held = gradebook_row_grade(book, row);
    const stored_total last = one->work->reported;
    if (!held.has_points) {
        return !held.is_awaited;
    }
    const numeral number = points_numeral(held.amount);
    /* Points from before our first grade are those of an earlier attempt. */
    if (held.is_awaited && json_object_get(kept->written, key.chars) == NULL) {
        record_note(kept, key.chars, number.chars);
        text_addf(fill->attention,
                  "%s: a new attempt awaits its grade, so ours replaces the %s "
                  "of an earlier one\n",
                  one->of->who.name, number.chars);
    }
    return !record_recognize(kept, key.chars, number.chars) &&
           held.amount != amount &&
           !(fill->is_unrecorded && last.is_graded &&
             held.amount == scaled(book, last.earned, last.worth));
}

/* Canvas exports a grade with its own late penalty taken off. */
static bool may_be_penalized(const gradebook *book, const grade *one,
                             size_t row, points amount) {
    const held_grade held = gradebook_row_grade(book, row);
    return book->platform == PLATFORM_CANVAS &&
           one->work->who.late == LATE_YES && held.has_points &&
           held.amount < amount;
}

static void enter_comment(const filler *fill, const grade *one, size_t row) {
    gradebook *const book = fill->book;
    grade_record *const kept = &fill->class->kept;
    const short_string key = cell_key(book, row, "comment");
    const char *const held = sheet_raw_cell(&book->table, row, book->comment);
    text comment = {0};
    const short_string mark = add_comment(&comment, one);
    record_note(kept, key.chars, mark.chars);
    const bool is_theirs =
        sheet_cell(&book->table, row, book->comment).chars[0] != '\0' &&
        !record_recognize(kept, key.chars, comment_mark(held, true).chars) &&
        !record_recognize(kept, key.chars, comment_mark(held, false).chars);
    if (is_theirs) {
        text_addf(fill->attention,
                  "%s: the gradebook has a comment that we did not write, "
                  "which %s\n",
                  one->of->who.name,
                  fill->allowed.comments
                      ? "is replaced"
                      : "is kept (REPLACE=comments puts ours there)");
    }
    if (!is_theirs || fill->allowed.comments) {
        sheet_set(&book->table, row, book->comment, comment.chars);
        fill->filled[row] = FILLED_BOTH;
        if (book->comment_format != NO_COLUMN) {
            sheet_set(&book->table, row, book->comment_format, "SMART_TEXT");
        }
    }
    text_free(&comment);
}

static void enter_row(filler *fill, const grade *one, size_t row) {
    gradebook *const book = fill->book;
    const char *const name = one->of->who.name;
    points amount = scaled(book, one->total, one->worth);
    if (book->platform == PLATFORM_MOODLE && book->most > 0 &&
        amount > book->most) {
        amount = book->most;
        text_addf(fill->attention,
                  "%s: Moodle takes no grade above %s, so that is entered\n",
                  name, points_numeral(amount).chars);
    }
    numeral shown = points_numeral(amount);
    if (is_someone_elses(fill, one, row, amount)) {
        text_addf(
            fill->attention,
            "%s: the gradebook has %.40s, which we did not write; ours "
            "is %s. %s\n",
            name,
            one_line(sheet_cell(&book->table, row, book->grade).chars).chars,
            shown.chars,
            fill->allowed.grades
                ? "It is replaced"
                : "It is kept (REPLACE=grades puts ours there)");
        if (one->penalty > 0 && may_be_penalized(book, one, row, amount)) {
            text_addf(fill->attention,
                      "%s: Canvas seems to take a late penalty too. Turn off "
                      "its late policy, or take late-per-day out of the "
                      "rubric\n",
                      name);
        }
        if (!fill->allowed.grades) {
            return;
        }
    }
    const short_string key = cell_key(book, row, "grade");
    const held_grade held = gradebook_row_grade(book, row);
    note_cell(fill->class, one, held.has_points ? held.amount : 0,
              record_last(&fill->class->kept, key.chars), amount);
    record_note(&fill->class->kept, key.chars, shown.chars);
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

static void enter_grade(const grade *one, void *context) {
    filler *const fill = context;
    size_t row = one->of->row;
    do {
        const char *const cause = row != NO_ROW ? obstacle(fill->book, row)
                                  : one->of->is_contested
                                      ? "another submission fits the same row"
                                      : "no row is clearly theirs";
        if (one->is_graded && cause != NULL) {
            text_addf(fill->attention,
                      "%s: %s points are not in the gradebook, as %s\n",
                      one->of->who.name, points_numeral(one->total).chars,
                      cause);
        } else if (one->is_graded) {
            enter_row(fill, one, row);
        }
    } while ((row = fill->next_rows[row]) != NO_ROW);
}

static size_t *link_rows(const gradebook *book) {
    const size_t rows = book->table.length;
    size_t *const next = must_realloc(NULL, rows, sizeof *next);
    string_list ids = {0};
    for (size_t row = 0; row < rows; row++) {
        strings_add(&ids, row == 0 ? "" : gradebook_row_id(book, row).chars);
        next[row] = NO_ROW;
        for (size_t earlier = 1; earlier < row; earlier++) {
            if (next[earlier] == NO_ROW &&
                strcmp(ids.items[earlier], ids.items[row]) == 0) {
                next[earlier] = row;
            }
        }
    }
    strings_free(&ids);
    return next;
}

static void note_leftovers(const filler *fill) {
    const gradebook *const book = fill->book;
    const points worth = total_worth(fill->class->blank);
    if (book->most == 0) {
        text_addf(fill->attention,
                  "The gradebook does not say what it is out of, so its grades "
                  "are out of %s\n",
                  points_numeral(worth).chars);
    } else if (book->most != worth) {
        text_addf(fill->attention,
                  "The gradebook is out of %s and the rubric out of %s, so its "
                  "grades are scaled\n",
                  points_numeral(book->most).chars,
                  points_numeral(worth).chars);
    }
    if (book->platform == PLATFORM_BLACKBOARD && book->comment == NO_COLUMN) {
        text_add(fill->attention,
                 "The gradebook has no column \"Feedback to Learner\". To send "
                 "feedback, download this column alone, with its comments\n");
    }
    if (fill->penalties > 0 && (book->platform == PLATFORM_CANVAS ||
                                book->platform == PLATFORM_MOODLE)) {
        text_addf(fill->attention,
                  "The late penalty is already off %zu of the grades to "
                  "import. No export shows whether the platform takes one too: "
                  "see that it does not\n",
                  fill->penalties);
    }
    for (size_t i = 0; i < fill->class->length; i++) {
        const person *const one = &fill->class->people[i];
        if (one->row != NO_ROW && !one->is_listed) {
            text_addf(fill->attention,
                      "%s: in the gradebook (id %s), with no submission; "
                      "unchanged\n",
                      one->who.name, one->who.id);
        }
    }
}

bool fill_gradebook(cohort *class, replacing allowed, text *attention,
                    text *error) {
    gradebook *const book = &class->book;
    const path file = filled_file(class->out.chars, book->platform);
    const size_t rows = book->table.length;
    filler fill = {class,
                   book,
                   allowed,
                   link_rows(book),
                   json_object_size(class->kept.written) == 0 &&
                       file_exists(file.chars),
                   attention,
                   .filled = must_calloc(rows, sizeof(filling))};
    /* The record comes first, so that no value of ours is missing from it. */
    bool ok = each_grade(class, LISTED_PEOPLE, enter_grade, &fill, error) &&
              cohort_keep(class, error);
    note_leftovers(&fill);
    ok = ok &&
         write_import(book, fill.filled, class->out.chars, attention, error);
    free(fill.filled);
    free(fill.next_rows);
    return ok;
}
