#include "grader/sheets/sheets.h"

#include <stdlib.h>
#include <string.h>

#define BETWEEN_PIECES " - " /* of a status */

/* Takes the first piece off a status. After the last, `status` is NULL. */
static short_string take_piece(const char **status) {
    const char *const start = *status;
    const char *const end = strstr(start, BETWEEN_PIECES);
    *status = end != NULL ? end + strlen(BETWEEN_PIECES) : NULL;
    return trimmed_span(start, end != NULL ? end : strchr(start, '\0'));
}

/* By its shape alone, so that a date which we cannot read is still noticed. The
 * "2 days 3 hours" of a status is none, and nor is a whole status. */
static bool is_like_date(const char *words) {
    const bool has_year = matches(words, "(^|[^0-9])[0-9]{4}([^0-9]|$)", NULL);
    const char *const numbers =
        has_year ? "[0-9][^0-9]+[0-9]" : "[0-9][^0-9]+[0-9]+[^0-9]+[0-9]";
    return matches(words, numbers, NULL) &&
           !matches(words, "@|^[^0-9]*" BETWEEN_PIECES, NULL);
}

static bool is_filled(const char *cell) {
    return cell[0] != '\0';
}

static bool is_date_or_dash(const char *cell) {
    return strcmp(cell, "-") == 0 || is_like_date(cell);
}

static bool is_yes_or_no(const char *cell) {
    return matches(cell, "^[^-0-9]+$", NULL);
}

static size_t count_cells(const sheet *table, size_t column,
                          bool (*fits)(const char *cell)) {
    size_t count = 0;
    for (size_t row = 1; row < table->length; row++) {
        count += fits(sheet_cell(table, row, column));
    }
    return count;
}

/* Most, as someone may have added a row of their own. */
static bool mostly(const sheet *table, size_t column,
                   bool (*fits)(const char *cell)) {
    return 2 * count_cells(table, column, fits) >= table->length - 1;
}

static bool holds_words(const sheet *table, size_t column) {
    return count_cells(table, column, is_filled) > 0 &&
           count_cells(table, column, is_like_date) == 0;
}

/* The middle one of the three columns of dates that follow the status. */
static size_t find_due(const gradebook *book) {
    const sheet *const table = &book->table;
    for (size_t due = book->grade - 2; book->grade > 4 && due >= 3; due--) {
        if (holds_words(table, due - 2) && !holds_words(table, due - 1) &&
            count_cells(table, due, is_like_date) > 0 &&
            !holds_words(table, due + 1)) {
            return due;
        }
    }
    return NO_COLUMN;
}

/* With anonymous marking the status comes where the name would. Unlike names,
 * most statuses begin as another does. */
static bool is_anonymous(const gradebook *book) {
    if (book->status != NO_COLUMN || book->grade == 2) {
        return book->status == 1 || book->grade == 2;
    }
    string_list kinds = {0};
    for (size_t row = 1; row < book->table.length; row++) {
        const char *cell = sheet_cell(&book->table, row, 1);
        const short_string start = take_piece(&cell);
        if (!strings_contain(&kinds, start.chars)) {
            strings_add(&kinds, start.chars);
        }
    }
    const bool repeats = 2 * kinds.length < book->table.length;
    strings_free(&kinds);
    return repeats;
}

void worksheet_find_columns(gradebook *book) {
    const sheet *const table = &book->table;
    if (book->due == NO_COLUMN && (book->due = find_due(book)) != NO_COLUMN &&
        book->status == NO_COLUMN) {
        book->status = book->due - 2;
    }
    if (book->id != NO_COLUMN) {
        return;
    }
    book->is_translated = true;
    book->id = 0;
    book->name = is_anonymous(book) ? NO_COLUMN : 1;
    const bool has_workflow = mostly(table, book->grade + 3, is_yes_or_no);
    book->changeable = book->grade + 2 + has_workflow;
    book->submitted = book->changeable + 1;
    for (size_t column = book->submitted + 1;
         book->marked == NO_COLUMN && column < table->rows[0].cells.length;
         column++) {
        if (mostly(table, column, is_date_or_dash)) {
            book->marked = column;
            book->comment = is_filled(sheet_cell(table, 0, column + 1))
                                ? column + 1
                                : NO_COLUMN;
        }
    }
}

/* "Submitted for grading - 2 days late - Extension granted until: DATE". Some
 * languages have no colon there. The only other piece with one is "overdue by:
 * 2 days", which those who have handed in never get. */
static short_string extension_in(const char *status, bool has_handed_in) {
    for (const char *rest = status; rest != NULL;) {
        const bool is_later = rest > status;
        short_string piece = take_piece(&rest);
        const bool has_label = matches(piece.chars, "^[^0-9]*:", NULL);
        if (is_like_date(piece.chars)
                ? has_label || is_later
                : has_label && is_later && has_handed_in) {
            return has_label
                       ? string_of("%s", trim(strchr(piece.chars, ':') + 1))
                       : piece;
        }
    }
    return (short_string){""};
}

short_string worksheet_extension(const gradebook *book, size_t row) {
    const sheet *const table = &book->table;
    const bool has_handed_in =
        is_like_date(sheet_cell(table, row, book->submitted));
    short_string found =
        extension_in(sheet_cell(table, row, book->status), has_handed_in);
    for (size_t i = 1;
         book->status == NO_COLUMN && i < book->grade && !*found.chars; i++) {
        found = extension_in(sheet_cell(table, row, i), has_handed_in);
    }
    return found;
}

bool worksheet_is_locked(const gradebook *book, size_t row) {
    return FOR_ANY(
        is_same_word, sheet_cell(&book->table, row, book->changeable), "No",
        "Nein", "Non", "Não", "Nee", "Nej", "Nei", "Ei", "Nie", "Ne", "Nem",
        "Nu", "Hayır", "Нет", "Ні", "Όχι", "否", "いいえ", "아니오");
}

/* The rubric's if any row has that, as most of a class may share an override.
 * Otherwise the commonest, and the earliest of those. */
instant worksheet_usual_due(const gradebook *book, const policy *rules) {
    const size_t rows = book->table.length;
    instant *const dates = must_realloc(NULL, rows, sizeof *dates);
    instant usual = 0;
    size_t most = 0;
    /* One row alone has nothing to be told from. */
    for (size_t row = 1; rows > 2 && row < rows; row++) {
        period read;
        const bool is_read = date_read(sheet_cell(&book->table, row, book->due),
                                       rules->zone, &read) == NULL;
        dates[row] = is_read ? read.last : 0;
        size_t count = dates[row] == rules->due ? rows : 0;
        for (size_t other = 1; other <= row; other++) {
            count += dates[other] == dates[row];
        }
        if (is_read &&
            (count > most || (count == most && dates[row] < usual))) {
            usual = dates[row];
            most = count;
        }
    }
    free(dates);
    return usual;
}
