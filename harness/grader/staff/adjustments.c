/* Reads the staff's adjustments. The columns are in handouts/instructor.md. */
#include "grader/staff/staff.h"

#include <string.h>

/* A note is for the staff alone, and is never read. */
static const char *const titles[] = {
    "student", "step",    "set",  "add",  "due",   "submitted",
    "partner", "comment", "note", "work", "marked"};

typedef struct {
    cohort *class;
    const char *file;
    sheet table;
    size_t row;
} reader;

PRINTF_LIKE(2) static void complain(const reader *in, const char *format, ...) {
    short_string cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.chars, sizeof cause.chars, format, arguments);
    va_end(arguments);
    text_addf(&failure, "%s:%zu: %s.\n", in->file, in->table.rows[in->row].line,
              LINE(cause.chars));
}

static size_t column_of(const reader *in, const char *title) {
    return sheet_find(&in->table, 0, STRING("%s|%ss", title, title));
}

static const char *cell(const reader *in, const char *title) {
    return sheet_cell(&in->table, in->row, column_of(in, title));
}

/* Without the ' that keeps a spreadsheet from taking a mark's cell for a
 * formula. */
static short_string words_in(const reader *in, const char *title) {
    short_string words = one_line(cell(in, title));
    const bool is_guarded = *cell(in, "work") != '\0';
    for (char *at = words.chars; is_guarded && *at != '\0'; at++) {
        if ((at == words.chars || at[-1] == ';') &&
            matches(at, "^' *[-=+@']", NULL)) {
            memmove(at, at + 1, strlen(at));
        }
    }
    return words;
}

/* A cell that is not read might be a decision, so none is passed over. */
static void check_cells(const reader *in) {
    for (size_t i = 0; i < in->table.rows[in->row].cells.length; i++) {
        const char *const value = sheet_cell(&in->table, in->row, i);
        bool is_read = value[0] == '\0';
        for (size_t k = 0; !is_read && k < COUNT_OF(titles); k++) {
            is_read = column_of(in, titles[k]) == i;
        }
        if (!is_read && in->row == 0) {
            complain(in,
                     "the column \"%.40s\" is there twice, or is not one of "
                     "student, step, set, add, due, submitted, partner, "
                     "comment, note, work and marked",
                     value);
        } else if (!is_read) {
            complain(in,
                     "\"%.40s\" is under no heading. A cell that holds a comma "
                     "needs quotation marks around it",
                     value);
        }
    }
}

static void read_header(reader *in) {
    for (size_t row = 0; row < in->table.length; row++) {
        if (sheet_find(&in->table, row, "student") != NO_COLUMN) {
            sheet_drop_first(&in->table, row);
            check_cells(in);
            return;
        }
    }
    complain(in, "no column is headed \"student\". Start with a line such as: "
                 "student,step,set,add,comment");
}

typedef struct {
    size_t count, last;
    short_string names;
} people_found;

/* A slug fits its owner alone. */
static people_found people_called(const cohort *class, const char *spelling) {
    const identity wanted = identity_of(spelling);
    people_found found = {.last = cohort_find(class, spelling)};
    if (found.last != NO_ONE && strpbrk(spelling, "_+") != NULL) {
        return (people_found){1, .last = found.last};
    }
    for (size_t i = 0; i < class->length; i++) {
        if (identities_meet(&class->people[i].called, &wanted)) {
            found.last = i;
            found.names = string_of("%s%s%s", found.names.chars,
                                    found.count++ > 0 ? " and " : "",
                                    name_with_id(&class->people[i].who).chars);
        }
    }
    return found;
}

/* With no gradebook, a partner who sent nothing cannot be known already. */
static void add_unknown_partner(const reader *in) {
    const char *const name = cell(in, "partner");
    if (in->class->book.platform == PLATFORM_NONE && name[0] != '\0' &&
        people_called(in->class, name).count == 0) {
        cohort_add(in->class, name, "");
        text_addf(&in->class->attention,
                  "%s: a partner who is not in the download, so the name is "
                  "as you typed it\n",
                  LINE(name));
    }
}

static size_t read_person(const reader *in, const char *name) {
    const people_found found = people_called(in->class, name);
    if (name[0] == '\0') {
        complain(in, "this row names no student");
    } else if (found.count == 0) {
        complain(in, "\"%.80s\" fits no one. Give an id or a name from the %s",
                 name,
                 in->class->book.platform == PLATFORM_NONE
                     ? "download, or a GRADEBOOK that lists them"
                     : "download or the gradebook");
    } else if (found.count > 1) {
        complain(in, "\"%.80s\" fits %.600s. Give what is in the brackets",
                 name, found.names.chars);
    }
    return found.count == 1 ? found.last : NO_ONE;
}

/* A mark names a slug. Its student may have been removed since. */
static size_t read_marked_person(const reader *in, const adjustment *row) {
    const short_string slug = words_in(in, "student");
    const size_t found = cohort_find(in->class, slug.chars);
    if (found == NO_ONE) {
        text_addf(&in->class->attention,
                  "%s:%zu: this mark is not used, as \"%.80s\" is not in the "
                  "class\n",
                  row->file, row->line, slug.chars);
    }
    return found;
}

static size_t read_step(const reader *in) {
    const scorecard *const steps = &in->class->blank;
    const short_string id = plain_id(cell(in, "step"));
    const course_step *const step = course_find(in->class->all, id.chars);
    for (size_t i = 0; step != NULL && i < steps->length; i++) {
        if (strcmp(steps->steps[i].stem, step->stem) == 0) {
            return i;
        }
    }
    if (!FOR_ANY(is_same_word, id.chars, "", "total")) {
        complain(in,
                 "\"%.40s\" is no step of this assignment. Leave the cell "
                 "empty to mean the total",
                 cell(in, "step"));
    }
    return WHOLE_ASSIGNMENT;
}

/* Returns whether the cell is filled. */
static bool read_points(const reader *in, const char *title, size_t step,
                        points *amount) {
    const scorecard *const steps = &in->class->blank;
    const char *const typed = cell(in, title);
    const bool is_set = strcmp(title, "set") == 0;
    /* People put ' before +2, lest a spreadsheet take it for a formula. */
    const short_string number =
        trimmed_span(typed + (*typed == '\''),
                     typed + strlen(typed) - ends_with(typed, "%"));
    if (*typed != '\0' &&
        (!read_hundredths(number.chars, amount) || (is_set && *amount < 0))) {
        complain(in,
                 "%s takes points such as %s, or a share such as 10%%, not "
                 "\"%.40s\"",
                 title, is_set ? "7.5" : "2 or -1.5", typed);
    } else if (ends_with(typed, "%")) {
        *amount *= step == WHOLE_ASSIGNMENT
                       ? total_worth(steps)
                       : sum_of_parts(steps->steps[step].worth);
        *amount /= WHOLE_SHARE;
    }
    return *typed != '\0';
}

static void check_date(const reader *in, const char *title, const char *fault) {
    if (fault != NULL && *cell(in, title) != '\0') {
        complain(in, "%s: \"%.60s\" %s", title, cell(in, title), fault);
    }
}

static void read_times(const reader *in, adjustment *row) {
    const char *const zone = in->class->policy.zone;
    const char *fault = deadline_read(cell(in, "due"), zone, &row->due);
    /* A spreadsheet adds 00:00 to a bare date, which would cost a day. */
    if (fault == NULL &&
        ends_with(date_on_clock(row->due, zone).chars, "00:00")) {
        fault = "could be the start of that day or its end. Write 23:59 of the "
                "last day that is on time";
    }
    check_date(in, "due", fault);
    check_date(in, "submitted",
               date_read(cell(in, "submitted"), zone, &row->submitted));
    period marked;
    check_date(in, "marked", date_read(cell(in, "marked"), "UTC", &marked));
    row->marked = marked.first;
}

static void check_repeats(const reader *in, const adjustment *row) {
    for (size_t i = 0; i < in->class->adjustment_count; i++) {
        const adjustment *const old = &in->class->adjustments[i];
        const char *const what =
            old->sets && row->sets && old->step == row->step    ? "set"
            : old->due != 0 && row->due != 0                    ? "due"
            : old->submitted.first && row->submitted.first != 0 ? "submitted"
                                                                : NULL;
        if (old->person == row->person && what != NULL && !is_mark(old)) {
            complain(in, "line %zu already gives %s for this student. Keep one",
                     old->line, what);
        }
    }
}

/* Of two rows that set one step, a typed one counts, or else the later mark. */
static void add_row(cohort *class, const adjustment *row) {
    for (size_t i = 0;
         row->sets && failure.length == 0 && i < class->adjustment_count; i++) {
        adjustment *const old = &class->adjustments[i];
        if (!old->sets || old->person != row->person ||
            old->step != row->step ||
            (is_mark(old) && is_mark(row) &&
             strcmp(old->work, row->work) != 0)) {
            continue;
        }
        const bool wins =
            is_mark(old) && (!is_mark(row) || row->marked >= old->marked);
        adjustment loser = wins ? *old : *row;
        *old = wins ? *row : *old;
        if (loser.set != old->set ||
            !texts_match(&loser.comment, &old->comment)) {
            text_addf(&class->attention,
                      "%s: the mark of %s for %s in %s:%zu gives way to the %s "
                      "in %s:%zu\n",
                      class->people[old->person].who.name, POINTS(loser.set),
                      class->blank.steps[old->step].stem, loser.file,
                      loser.line, POINTS(old->set), old->file, old->line);
        }
        text_free(&loser.comment);
        return;
    }
    APPEND(class->adjustments, class->adjustment_count, *row);
}

static void read_row(const reader *in) {
    adjustment row = {.line = in->table.rows[in->row].line};
    SET_STRING(row.file, LINE(base_name(in->file)));
    SET_STRING(row.work, cell(in, "work"));
    row.person = is_mark(&row) ? read_marked_person(in, &row)
                               : read_person(in, cell(in, "student"));
    const char *const partner = cell(in, "partner");
    row.partner = *partner != '\0' ? read_person(in, partner) : NO_ONE;
    row.step = read_step(in);
    row.sets = read_points(in, "set", row.step, &row.set);
    row.adds = read_points(in, "add", row.step, &row.add);
    read_times(in, &row);
    check_cells(in);
    if (!is_mark(&row)) {
        check_repeats(in, &row);
    } else if (!row.sets || row.step == WHOLE_ASSIGNMENT) {
        complain(in, "a mark needs a step, and its points under set");
    }
    if (row.person != NO_ONE) {
        const char *const fault = pair_up(in->class, &row);
        if (fault != NULL) {
            complain(in, "%s", fault);
        }
        text_add(&row.comment, words_in(in, "comment").chars);
        add_row(in->class, &row);
    }
}

static void each_row(reader *in, void (*visit)(const reader *in)) {
    for (in->row = 1; in->row < in->table.length; in->row++) {
        /* Two files that were joined repeat the header. */
        if (!is_same_word(cell(in, "student"), "student")) {
            visit(in);
        }
    }
}

static void read_file(cohort *self, const char *file) {
    reader in = {self, .file = file};
    if (sheet_read(file, &in.table, &failure) && in.table.length > 0) {
        read_header(&in);
    }
    must(failure.length == 0);
    each_row(&in, add_unknown_partner);
    each_row(&in, read_row);
    must(failure.length == 0);
    sheet_free(&in.table);
    text_add_item(&self->sources, ", ", LINE(file));
}

/* By its heading, as browsers and people rename files. */
static bool holds_marks(const char *file) {
    text contents = {0};
    const bool holds =
        ends_with(file, ".csv") && text_file_read(file, &contents) &&
        matches(text_string(&contents),
                "^[^\n]*student[^\n]*set[^\n]*work[^\n]+marked", NULL);
    text_free(&contents);
    return holds;
}

void read_adjustments(cohort *self) {
    const char *const typed = self->adjustments_file.chars;
    if (file_exists(typed)) {
        read_file(self, typed);
    }
    string_list files = files_in(self->out.chars, "");
    for (size_t i = 0; i < files.length; i++) {
        const char *const file = files.items[i];
        if (ends_with(file, "~") || files_match(file, typed)) {
            continue;
        }
        if (matches(base_name(file), "(?i)^adjust", NULL)) {
            text_addf(&self->attention,
                      "%s is not read: the adjustments are those in %s\n",
                      LINE(file), LINE(typed));
        } else if (holds_marks(file)) {
            read_file(self, file);
        } else if (matches(base_name(file), "(?i)^marks", NULL)) {
            text_addf(&self->attention,
                      "%s is not read: marks are CSV, headed as report.html "
                      "saves them\n",
                      LINE(file));
        }
    }
    strings_free(&files);
}
