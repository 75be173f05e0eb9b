#include "grader/sheets/sheets.h"

#include <string.h>

#define AWAITING "|Needs Grading|Needs Marking|In Progress|"

/* The 5521 of "Participant 5521", in any language; or "". */
static short_string participant_number(const char *cell) {
    const char *const digits = cell + strcspn(cell, DIGITS);
    const bool fits = digits > cell && digits[strspn(digits, DIGITS)] == '\0';
    return string_of("%s", fits ? digits : "");
}

short_string gradebook_row_id(const gradebook *book, size_t row) {
    short_string id = sheet_cell(&book->table, row, book->id);
    if (book->platform == PLATFORM_MOODLE) {
        return participant_number(id.chars);
    }
    if (book->platform == PLATFORM_BRIGHTSPACE &&
        id.chars[strspn(id.chars, "#")] == '\0') {
        id = sheet_cell(&book->table, row,
                        sheet_find(&book->table, 0, "Username"));
    }
    return book->platform == PLATFORM_CANVAS
               ? plain_id(id.chars)
               : one_line(id.chars + (id.chars[0] == '#'));
}

short_string gradebook_row_name(const gradebook *book, size_t row) {
    const short_string name = sheet_cell(&book->table, row, book->name);
    const short_string first = sheet_cell(&book->table, row, book->first_name);
    return one_line(STRING("%s%s%s", name.chars,
                           name.chars[0] && first.chars[0] ? ", " : "",
                           first.chars));
}

held_grade gradebook_row_grade(const gradebook *book, size_t row) {
    short_string cell = sheet_cell(&book->table, row, book->grade);
    held_grade held = {0};
    char *const bracket = strchr(cell.chars, '(');
    if (book->platform != PLATFORM_BLACKBOARD || bracket == NULL ||
        !ends_with(bracket, ")")) {
        held.has_points = read_hundredths(cell.chars, &held.amount);
        held.is_awaited = is_among(cell.chars, "||-" AWAITING);
        return held;
    }
    *strrchr(bracket, ')') = '\0';
    *bracket = '\0';
    /* In any language, as a person would put a blank before the bracket. */
    const bool is_status =
        !ends_with(cell.chars, " ") || is_among(trim(cell.chars), AWAITING);
    held.has_points = is_status && read_hundredths(bracket + 1, &held.amount);
    held.is_awaited = held.has_points;
    return held;
}

static bool has_title(const sheet *table, size_t row, const char *titles) {
    return sheet_find(table, row, titles) != NO_COLUMN;
}

static platform header_platform(const sheet *table, size_t row) {
    if (has_title(table, row, "Student|Last Name") &&
        has_title(table, row, "ID")) {
        return PLATFORM_CANVAS;
    }
    if (has_title(table, row, "OrgDefinedId|End-of-Line Indicator")) {
        return PLATFORM_BRIGHTSPACE;
    }
    const size_t width = table->rows[row].cells.length;
    for (size_t i = 1; i < width; i++) {
        if (is_assignment(PLATFORM_BLACKBOARD,
                          sheet_cell(table, row, i).chars)) {
            return PLATFORM_BLACKBOARD;
        }
    }
    const bool above_participant =
        row + 1 < table->length && sheet_cell(table, row, 4).chars[0] != '\0' &&
        participant_number(sheet_cell(table, row + 1, 0).chars).chars[0] != 0;
    return has_title(table, row, "Identifier") || above_participant
               ? PLATFORM_MOODLE
               : PLATFORM_NONE;
}

/* Lines above the header are dropped: no platform would import them. */
static bool find_header(gradebook *book, const char *file, text *error) {
    for (size_t row = 0; row < book->table.length; row++) {
        book->platform = header_platform(&book->table, row);
        if (book->platform != PLATFORM_NONE) {
            sheet_drop_rows(&book->table, 0, row);
            return true;
        }
    }
    return fail_with(
        error,
        "%s:1: this is neither a Canvas export (with columns Student and "
        "ID), a Moodle worksheet (Identifier and Grade), a Blackboard "
        "export (Username and [Total Pts]) nor a Brightspace one "
        "(OrgDefinedId or End-of-Line Indicator).",
        file);
}

/* A stray separator would put a grade into some other assignment. */
static bool check_widths(const gradebook *book, const char *file, text *error) {
    const sheet *const table = &book->table;
    const size_t width = table->rows[0].cells.length;
    for (size_t row = 1; row < table->length; row++) {
        for (size_t i = width; i < table->rows[row].cells.length; i++) {
            if (sheet_cell(table, row, i).chars[0] != '\0') {
                return fail_with(
                    error, "%s:%zu: this row has more cells than the header.",
                    file, table->rows[row].line);
            }
        }
    }
    return true;
}

static void find_named_columns(gradebook *book) {
    static const char *const ids[PLATFORM_COUNT] = {
        [PLATFORM_CANVAS] = "ID",
        [PLATFORM_MOODLE] = "Identifier",
        [PLATFORM_BLACKBOARD] = "Username",
        [PLATFORM_BRIGHTSPACE] = "OrgDefinedId|Username"};
    static const char *const aliases[MAX_ALIASES] = {
        "SIS Login ID", "SIS User ID", "Email address|Email",
        "Username",     "ID number",   "Student ID|OrgDefinedId"};
    const sheet *const table = &book->table;
    book->id = sheet_find(table, 0, ids[book->platform]);
    book->name = sheet_find(table, 0, "Student|Full name|Last Name");
    book->first_name = sheet_find(table, 0, "First Name");
    book->section =
        sheet_find(table, 0, "Section|Sections|Child Course ID|Groups|Group");
    for (size_t i = 0; i < MAX_ALIASES; i++) {
        book->aliases[i] = sheet_find(table, 0, aliases[i]);
    }
    book->comment =
        sheet_find(table, 0, "Feedback comments|Feedback to Learner");
    book->comment_format = sheet_find(table, 0, "Feedback Format");
    book->changeable = sheet_find(table, 0, "Grade can be changed");
    book->status = sheet_find(table, 0, "Status");
    book->submitted = sheet_find(table, 0, "Last modified (submission)");
    book->due = sheet_find(table, 0, "Due date");
    book->marked = sheet_find(table, 0, "Last modified (grade)");
}

bool gradebook_open(gradebook *book, const char *file, const char *column,
                    text *error) {
    *book = (gradebook){0};
    if (!sheet_read(file, &book->table, error) ||
        !find_header(book, file, error) || !check_widths(book, file, error)) {
        return false;
    }
    find_named_columns(book);
    if (book->platform == PLATFORM_BRIGHTSPACE && book->id == NO_COLUMN) {
        return fail_with(error,
                         "%s:%zu: it has neither OrgDefinedId nor Username.",
                         file, book->table.rows[0].line);
    }
    if (!find_grade_column(book, file, column, error)) {
        return false;
    }
    if (book->platform == PLATFORM_MOODLE) {
        worksheet_find_columns(book);
    } else if (book->id == NO_COLUMN) {
        /* Blackboard translates its titles, but keeps their order. */
        book->name = 0;
        book->first_name = 1;
        book->id = 2;
    }
    return true;
}

void gradebook_close(gradebook *book) {
    sheet_free(&book->table);
}
