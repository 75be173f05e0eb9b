#include "grader/sheets/sheets.h"

#include <string.h>

#define AWAITING "Needs Grading", "Needs Marking", "In Progress"

/* The groups of the title of a column of points. Each may be "". */
enum { HEADING_NAME = 1, HEADING_MOST, HEADING_NUMBER };

/* Canvas       First Lab (9031)
 * Blackboard   First Lab [Total Pts: 100 Score] |409586
 * Brightspace  First Lab Points Grade <Numeric MaxPoints:100 Weight:5> */
static const char *const headings[PLATFORM_COUNT][3] = {
    [PLATFORM_CANVAS] = {"^(.+)()\\(([0-9]+)\\)$"},
    [PLATFORM_BLACKBOARD] = {"^(.*)\\[[^[0-9]*([0-9.,]*)[^[]*\\|([0-9]+)$"},
    [PLATFORM_BRIGHTSPACE] = {
        "(?i)^(.*) Points Grade.*MaxPoints:[^0-9]*([0-9.,]*)",
        "(?i)^(.*) Points Grade", "(?i)^(.*)MaxPoints:[^0-9]*([0-9.,]*)"}};

static bool read_heading(platform on, const char *title, match *read) {
    /* Blackboard's sums of several columns are out of "up to" so much. */
    if (on == PLATFORM_BLACKBOARD && matches(title, "(?i)up to[^[]*$", NULL)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(*headings) && headings[on][i]; i++) {
        if (matches(title, headings[on][i], read)) {
            return true;
        }
    }
    return false;
}

bool is_assignment(platform on, const char *title) {
    return read_heading(on, title, NULL);
}

/* The 5521 of "Participant 5521", in any language; or "". */
static const char *participant_number(const char *cell) {
    match found;
    return matches(cell, "^[^0-9]+([0-9]+)$", &found) ? found.start[1] : "";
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
    for (size_t i = 1; i < table->rows[row].cells.length; i++) {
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
    sheet *const table = &book->table;
    size_t above = 0;
    while (above < table->length &&
           header_platform(table, above) == PLATFORM_NONE) {
        above++;
    }
    sheet_drop_first(table, above);
    if (table->length == 0) {
        die("%s:1: this is neither a Canvas export (with columns Student and "
            "ID), a Moodle worksheet (Identifier and Grade), a Blackboard "
            "export (Username and [Total Pts]) nor a Brightspace one "
            "(OrgDefinedId or End-of-Line Indicator).",
            file);
    }
    book->platform = header_platform(table, 0);
    /* A stray separator would put a grade into some other assignment. */
    for (size_t row = 1; row < table->length; row++) {
        for (size_t i = table->rows[0].cells.length;
             i < table->rows[row].cells.length; i++) {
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

/* `where` is the file and the line of its header. */
static void find_grade_column(gradebook *book, const char *where,
                              const char *wanted) {
    const bool is_moodle = book->platform == PLATFORM_MOODLE;
    const char *const sought = *wanted == '\0' && is_moodle ? "Grade" : wanted;
    size_t count = 0;
    text choices = {0};
    for (size_t i = 0; i < book->table.rows[0].cells.length; i++) {
        const char *const title = sheet_cell(&book->table, 0, i);
        match read;
        const bool is_one = read_heading(book->platform, title, &read);
        if ((*sought != '\0' && is_same_word(title, sought)) ||
            (is_one &&
             FOR_ANY(is_same_word, sought, "", trim(read.group[HEADING_NAME]),
                     read.group[HEADING_NUMBER]))) {
            book->grade = i;
            count++;
        }
        if (is_moodle || is_one) {
            text_addf(&choices, "\n  %s", LINE(title));
        }
    }
    if (count != 1) {
        die("%s: %s%s", where,
            choices.length == 0
                ? "there is no assignment. Publish one, and export again."
                : "say with COLUMN=\"...\" which one of these to fill in:",
            text_string(&choices));
    }
    text_free(&choices);
}

static void check_takes_points(const gradebook *book, const char *where) {
    const sheet *const table = &book->table;
    /* In any language, a scale lists its grades on a line each. */
    if (book->platform == PLATFORM_MOODLE &&
        (has_title(table, 0, "Scale") ||
         (table->length > 1 &&
          strchr(sheet_cell(table, 1, book->grade + 1), '\n')))) {
        die("%s: this assignment is graded on a scale, and Moodle would "
            "ignore points. Set its grade type to Point, and download the "
            "worksheet again.",
            where);
    }
    if (matches(sheet_cell(table, 0, book->grade),
                "(?i) (Percentage|Letter|Text|Complete/Incomplete)]", NULL)) {
        die("%s: this column does not hold points. Set its primary "
            "display to Score, and download it again.",
            where);
    }
}

static void find_most(gradebook *book, const char *file) {
    const sheet *const table = &book->table;
    const bool is_moodle = book->platform == PLATFORM_MOODLE;
    /* In every language Moodle has it in the column after the grade. */
    const size_t column = !is_moodle ? book->grade
                          : book->id != NO_COLUMN
                              ? sheet_find(table, 0, "Maximum Grade")
                              : book->grade + 1;
    size_t row = 1;
    while (
        !is_moodle && row < table->length &&
        (*sheet_cell(table, row, book->id) != '\0' ||
         !strcasestr(sheet_cell(table, row, book->name), "Points Possible"))) {
        row++;
    }
    match read;
    const char *const most =
        row < table->length ? sheet_cell(table, row, column)
        : read_heading(book->platform, sheet_cell(table, 0, column), &read)
            ? read.group[HEADING_MOST]
            : "";
    if (*most != '\0' &&
        (!read_hundredths(most, &book->most) || book->most < 0)) {
        die("%s:%zu: write the most points as a plain number such as "
            "100 or 12.5, not \"%.40s\".",
            file, table->rows[row < table->length ? row : 0].line, LINE(most));
    }
    book->decimal_comma = strchr(most, ',') != NULL;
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

gradebook gradebook_open(const char *file, const char *column) {
    gradebook book = {0};
    must(sheet_read(file, &book.table, &failure));
    find_header(&book, file);
    const short_string where =
        string_of("%s:%zu", file, book.table.rows[0].line);
    find_named_columns(&book);
    if (book.platform == PLATFORM_BRIGHTSPACE && book.id == NO_COLUMN) {
        die("%s: it has neither OrgDefinedId nor Username.", where.chars);
    }
    find_grade_column(&book, where.chars, column);
    check_takes_points(&book, where.chars);
    find_most(&book, file);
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

held_grade gradebook_row_grade(const gradebook *book, size_t row) {
    const char *const cell = sheet_cell(&book->table, row, book->grade);
    held_grade held = {.is_awaited =
                           FOR_ANY(is_same_word, cell, "", "-", AWAITING)};
    held.has_points = read_hundredths(cell, &held.amount);
    match found;
    /* In any language, as a person would put a blank before the bracket. */
    if (book->platform == PLATFORM_BLACKBOARD &&
        matches(cell, "^([^(]*)\\((.*)\\)$", &found) &&
        (!ends_with(found.group[1], " ") ||
         FOR_ANY(is_same_word, trim(found.group[1]), AWAITING))) {
        held.has_points = read_hundredths(found.group[2], &held.amount);
        held.is_awaited = held.has_points;
    }
    return held;
}
