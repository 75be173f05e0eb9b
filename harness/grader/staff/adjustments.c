/* Reads the staff's adjustments. The columns are in handouts/instructor.md. */
#include "grader/staff/staff.h"

#include <fnmatch.h>
#include <stdarg.h>
#include <string.h>
#include <strings.h>

typedef enum {
    COLUMN_STUDENT,
    COLUMN_STEP,
    COLUMN_SET,
    COLUMN_ADD,
    COLUMN_DUE,
    COLUMN_SUBMITTED,
    COLUMN_PARTNER,
    COLUMN_COMMENT,
    COLUMN_NOTE, /* for the staff alone, and never read */
    COLUMN_WORK,
    COLUMN_MARKED,
    COLUMN_COUNT,
} column;

static const char *const titles[COLUMN_COUNT] = {
    "student", "step",    "set",  "add",  "due",   "submitted",
    "partner", "comment", "note", "work", "marked"};

typedef struct {
    cohort *class;
    const char *file;
    sheet table;
    size_t columns[COLUMN_COUNT];
    size_t row;
} adjustment_reader;

PRINTF_LIKE(2)
static void complain(const adjustment_reader *in, const char *format, ...) {
    text cause = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&cause, format, arguments);
    va_end(arguments);
    text_addf(&failure, "%s:%zu: %s.\n", in->file, in->table.rows[in->row].line,
              LINE(cause.chars));
    text_free(&cause);
}

static const char *cell(const adjustment_reader *in, column which) {
    return sheet_cell(&in->table, in->row, in->columns[which]);
}

static bool is_filled(const adjustment_reader *in, column which) {
    return cell(in, which)[0] != '\0';
}

/* Without the ' that keeps a spreadsheet from taking a mark's cell for a
 * formula. */
static short_string words_in(const adjustment_reader *in, column which) {
    short_string words = one_line(cell(in, which));
    for (char *at = words.chars; is_filled(in, COLUMN_WORK) && *at; at++) {
        const char next = at[1 + strspn(at + 1, " ")];
        if (*at == '\'' && (at == words.chars || at[-1] == ';') &&
            next != '\0' && strchr("=+-@'", next) != NULL) {
            memmove(at, at + 1, strlen(at));
        }
    }
    return words;
}

/* A cell that is not read might be a decision, so none is passed over. */
static void check_cells(const adjustment_reader *in) {
    for (size_t i = 0; i < in->table.rows[in->row].cells.length; i++) {
        const char *const value = sheet_cell(&in->table, in->row, i);
        bool is_read = value[0] == '\0';
        for (column known = 0; known < COLUMN_COUNT; known++) {
            is_read |= in->columns[known] == i;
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

static void read_header(adjustment_reader *in) {
    size_t row = 0;
    while (row < in->table.length &&
           sheet_find(&in->table, row, "student") == NO_COLUMN) {
        row++;
    }
    if (row == in->table.length) {
        complain(in, "no column is headed \"student\". Start with a line such "
                     "as: student,step,set,add,comment");
        return;
    }
    sheet_drop_first(&in->table, row);
    for (column which = 0; which < COLUMN_COUNT; which++) {
        const char *const title = titles[which];
        in->columns[which] =
            sheet_find(&in->table, 0, STRING("%s|%ss", title, title));
    }
    check_cells(in);
}

/* Returns how many fit, and adds each to `names`. A slug fits its owner alone.
 */
static size_t count_fits(const cohort *class, const char *spelling,
                         size_t *found, short_string *names) {
    const identity wanted = identity_of(spelling);
    size_t count = 0;
    for (size_t i = 0; i < class->length; i++) {
        const person *const one = &class->people[i];
        if (strcmp(one->who.slug, spelling) == 0 && strpbrk(spelling, "_+")) {
            *found = i;
            return 1;
        }
        if (identities_meet(&one->called, &wanted)) {
            *names =
                string_of("%s%s%s", names->chars, count++ > 0 ? " and " : "",
                          name_with_id(&one->who).chars);
            *found = i;
        }
    }
    return count;
}

/* With no gradebook, a partner who sent nothing cannot be known already. */
static void add_unknown_partner(const adjustment_reader *in) {
    cohort *const class = in->class;
    const char *const name = cell(in, COLUMN_PARTNER);
    if (class->book.platform == PLATFORM_NONE && name[0] != '\0' &&
        count_fits(class, name, &(size_t){0}, &(short_string){""}) == 0) {
        cohort_add(class, name, "");
        text_addf(&class->attention,
                  "%s: a partner who is not in the download, so the name is "
                  "as you typed it\n",
                  LINE(name));
    }
}

static size_t read_person(const adjustment_reader *in, column which) {
    const char *const name = cell(in, which);
    size_t found = NO_ONE;
    short_string names = {""};
    const size_t count = count_fits(in->class, name, &found, &names);
    if (name[0] == '\0') {
        complain(in, "this row names no student");
    } else if (count == 0) {
        complain(in, "\"%.80s\" fits no one. Give an id or a name from the %s",
                 name,
                 in->class->book.platform == PLATFORM_NONE
                     ? "download, or a GRADEBOOK that lists them"
                     : "download or the gradebook");
    } else if (count > 1) {
        complain(in, "\"%.80s\" fits %.600s. Give what is in the brackets",
                 name, names.chars);
    }
    return count == 1 ? found : NO_ONE;
}

static size_t read_step(const adjustment_reader *in) {
    const scorecard *const steps = &in->class->blank;
    const short_string id = plain_id(cell(in, COLUMN_STEP));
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
                 cell(in, COLUMN_STEP));
    }
    return WHOLE_ASSIGNMENT;
}

static bool read_points(const adjustment_reader *in, column which, points worth,
                        points *amount) {
    short_string typed = string_of("%s", cell(in, which));
    const bool is_share = ends_with(typed.chars, "%");
    typed.chars[strlen(typed.chars) - is_share] = '\0';
    /* People put ' before +2, lest a spreadsheet take it for a formula. */
    const char *const number = trim(typed.chars + (typed.chars[0] == '\''));
    if (is_filled(in, which) && (!read_hundredths(number, amount) ||
                                 (which == COLUMN_SET && *amount < 0))) {
        complain(in,
                 "%s takes points such as %s, or a share such as 10%%, not "
                 "\"%.40s\"",
                 titles[which], which == COLUMN_SET ? "7.5" : "2 or -1.5",
                 cell(in, which));
    }
    *amount = is_share ? *amount * worth / WHOLE_SHARE : *amount;
    return is_filled(in, which);
}

static period read_date(const adjustment_reader *in, column which,
                        const char *zone) {
    period read = {0};
    const char *const fault = date_read(cell(in, which), zone, &read);
    if (is_filled(in, which) && fault != NULL) {
        complain(in, "%s: \"%.60s\" %s", titles[which], cell(in, which), fault);
    }
    return fault == NULL ? read : (period){0};
}

static void read_times(const adjustment_reader *in, adjustment *read) {
    const char *const zone = in->class->policy.zone;
    const char *const due = cell(in, COLUMN_DUE);
    const char *fault =
        due[0] == '\0' ? NULL : deadline_read(due, zone, &read->due);
    /* A spreadsheet adds 00:00 to a bare date, which would cost a day. */
    if (fault == NULL && read->due != 0 &&
        ends_with(date_on_clock(read->due, zone).chars, "00:00")) {
        fault = "could be the start of that day or its end. Write 23:59 of the "
                "last day that is on time";
    }
    if (fault != NULL) {
        complain(in, "due: \"%.60s\" %s", due, fault);
    }
    read->submitted = read_date(in, COLUMN_SUBMITTED, zone);
    read->marked = read_date(in, COLUMN_MARKED, "UTC").first;
}

static void check_repeats(const adjustment_reader *in, const adjustment *read) {
    for (size_t i = 0; i < in->class->adjustment_count; i++) {
        const adjustment *const old = &in->class->adjustments[i];
        const char *const what =
            old->sets && read->sets && old->step == read->step   ? "set"
            : old->due != 0 && read->due != 0                    ? "due"
            : old->submitted.first && read->submitted.first != 0 ? "submitted"
                                                                 : NULL;
        if (old->person == read->person && what != NULL && !is_mark(old)) {
            complain(in, "line %zu already gives %s for this student. Keep one",
                     old->line, what);
        }
    }
}

/* A mark names a slug. Its student may have been removed since. */
static size_t read_marked_person(const adjustment_reader *in) {
    const short_string slug = words_in(in, COLUMN_STUDENT);
    for (size_t i = 0; i < in->class->length; i++) {
        if (strcmp(in->class->people[i].who.slug, slug.chars) == 0) {
            return i;
        }
    }
    text_addf(&in->class->attention,
              "%s:%zu: this mark is not used, as \"%.80s\" is not in the "
              "class\n",
              LINE(base_name(in->file)), in->table.rows[in->row].line,
              slug.chars);
    return NO_ONE;
}

/* Of two rows that set one step, a typed one counts, or else the later mark.
 * Returns whether `read` had such a rival, whose place the winner now has. */
static bool meets_rival(cohort *class, adjustment *read) {
    for (size_t i = 0; i < class->adjustment_count; i++) {
        adjustment *const old = &class->adjustments[i];
        if (!old->sets || old->person != read->person ||
            old->step != read->step ||
            (is_mark(old) && is_mark(read) &&
             strcmp(old->work, read->work) != 0)) {
            continue;
        }
        const bool wins =
            is_mark(old) && (!is_mark(read) || read->marked >= old->marked);
        adjustment loser = wins ? *old : *read;
        *old = wins ? *read : *old;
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
        return true;
    }
    return false;
}

static void read_row(const adjustment_reader *in) {
    cohort *const class = in->class;
    adjustment read = {.line = in->table.rows[in->row].line,
                       .person = is_filled(in, COLUMN_WORK)
                                     ? read_marked_person(in)
                                     : read_person(in, COLUMN_STUDENT),
                       .partner = is_filled(in, COLUMN_PARTNER)
                                      ? read_person(in, COLUMN_PARTNER)
                                      : NO_ONE};
    read.step = read_step(in);
    const points worth =
        read.step == WHOLE_ASSIGNMENT
            ? total_worth(&class->blank)
            : sum_of_parts(class->blank.steps[read.step].worth);
    read.sets = read_points(in, COLUMN_SET, worth, &read.set);
    read.adds = read_points(in, COLUMN_ADD, worth, &read.add);
    read_times(in, &read);
    check_cells(in);
    SET_STRING(read.file, LINE(base_name(in->file)));
    SET_STRING(read.work, cell(in, COLUMN_WORK));
    if (is_mark(&read) && (!read.sets || read.step == WHOLE_ASSIGNMENT)) {
        complain(in, "a mark needs a step, and its points under set");
    } else if (!is_mark(&read)) {
        check_repeats(in, &read);
    }
    if (read.person == NO_ONE) {
        return;
    }
    const char *const fault = pair_up(class, &read);
    if (fault != NULL) {
        complain(in, "%s", fault);
    }
    text_add(&read.comment, words_in(in, COLUMN_COMMENT).chars);
    if (!read.sets || failure.length > 0 || !meets_rival(class, &read)) {
        APPEND(class->adjustments, class->adjustment_count, read);
    }
}

static void each_row(adjustment_reader *in,
                     void (*visit)(const adjustment_reader *in)) {
    for (in->row = 1; in->row < in->table.length; in->row++) {
        /* Two files that were joined repeat the header. */
        if (strcasecmp(cell(in, COLUMN_STUDENT), "student") != 0) {
            visit(in);
        }
    }
}

static void read_file(cohort *self, const char *file) {
    adjustment_reader in = {self, .file = file};
    must(sheet_read(file, &in.table, &failure));
    if (in.table.length > 0) {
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
    string_list lines = {0};
    const bool holds =
        ends_with(file, ".csv") && file_read_lines(file, &lines) &&
        lines.length > 0 &&
        fnmatch("*student*set*work?*marked*", lines.items[0], 0) == 0;
    strings_free(&lines);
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
        if (strncasecmp(base_name(file), "adjust", strlen("adjust")) == 0) {
            text_addf(&self->attention,
                      "%s is not read: the adjustments are those in %s\n",
                      LINE(file), LINE(typed));
        } else if (holds_marks(file)) {
            read_file(self, file);
        } else if (strncasecmp(base_name(file), "marks", strlen("marks")) ==
                   0) {
            text_addf(&self->attention,
                      "%s is not read: marks are CSV, headed as report.html "
                      "saves them\n",
                      LINE(file));
        }
    }
    strings_free(&files);
}
