#include "grader/sheets/sheets.h"

#include <string.h>

#define AWAITING "|Needs Grading|Needs Marking|In Progress|"

/* The 5521 of "Participant 5521", in any language; or "". */
static const char *participant_number(const char *cell) {
    const char *const digits = cell + strcspn(cell, DIGITS);
    return digits > cell && digits[strspn(digits, DIGITS)] == '\0' ? digits
                                                                   : "";
}

static void read_student(gradebook *book, size_t row) {
    const sheet *const table = &book->table;
    const char *id = row == 0 ? "" : sheet_cell(table, row, book->id);
    if (row > 0 && book->platform == PLATFORM_BRIGHTSPACE &&
        id[strspn(id, "#")] == '\0') {
        id = sheet_cell(table, row, sheet_find(table, 0, "Username"));
    }
    strings_add(&book->ids, book->platform == PLATFORM_MOODLE
                                ? participant_number(id)
                            : book->platform == PLATFORM_CANVAS
                                ? plain_id(id).chars
                                : LINE(id + (id[0] == '#')));
    const char *const name = sheet_cell(table, row, book->name);
    const char *const first = sheet_cell(table, row, book->first_name);
    const char *const comma = *name != '\0' && *first != '\0' ? ", " : "";
    strings_add(&book->names, LINE(STRING("%s%s%s", name, comma, first)));
}

held_grade gradebook_row_grade(const gradebook *book, size_t row) {
    short_string cell =
        string_of("%s", sheet_cell(&book->table, row, book->grade));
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
        if (is_assignment(PLATFORM_BLACKBOARD, sheet_cell(table, row, i))) {
            return PLATFORM_BLACKBOARD;
        }
    }
    const bool above_participant =
        row + 1 < table->length && sheet_cell(table, row, 4)[0] != '\0' &&
        participant_number(sheet_cell(table, row + 1, 0))[0] != 0;
    return has_title(table, row, "Identifier") || above_participant
               ? PLATFORM_MOODLE
               : PLATFORM_NONE;
}

/* Lines above the header are dropped: no platform would import them. */
static void find_header(gradebook *book, const char *file) {
    for (size_t row = 0; row < book->table.length; row++) {
        book->platform = header_platform(&book->table, row);
        if (book->platform != PLATFORM_NONE) {
            sheet_drop_first(&book->table, row);
            return;
        }
    }
    die("%s:1: this is neither a Canvas export (with columns Student and "
        "ID), a Moodle worksheet (Identifier and Grade), a Blackboard "
        "export (Username and [Total Pts]) nor a Brightspace one "
        "(OrgDefinedId or End-of-Line Indicator).",
        file);
}

/* A stray separator would put a grade into some other assignment. */
static void check_widths(const sheet *table, const char *file) {
    const size_t width = table->rows[0].cells.length;
    for (size_t row = 1; row < table->length; row++) {
        for (size_t i = width; i < table->rows[row].cells.length; i++) {
            if (sheet_cell(table, row, i)[0] != '\0') {
                die("%s:%zu: this row has more cells than the header.", file,
                    table->rows[row].line);
            }
        }
    }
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

gradebook gradebook_open(const char *file, const char *column) {
    gradebook book = {0};
    must(sheet_read(file, &book.table, &failure));
    find_header(&book, file);
    check_widths(&book.table, file);
    find_named_columns(&book);
    if (book.platform == PLATFORM_BRIGHTSPACE && book.id == NO_COLUMN) {
        die("%s:%zu: it has neither OrgDefinedId nor Username.", file,
            book.table.rows[0].line);
    }
    find_grade_column(&book, file, column);
    if (book.platform == PLATFORM_MOODLE) {
        worksheet_find_columns(&book);
    } else if (book.id == NO_COLUMN) {
        /* Blackboard translates its titles, but keeps their order. */
        book.name = 0;
        book.first_name = 1;
        book.id = 2;
    }
    for (size_t row = 0; row < book.table.length; row++) {
        read_student(&book, row);
    }
    return book;
}

void gradebook_close(gradebook *book) {
    sheet_free(&book->table);
    strings_free(&book->ids);
    strings_free(&book->names);
}
