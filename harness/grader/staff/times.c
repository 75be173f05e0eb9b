#include "grader/staff/times.h"

#include <string.h>

#define DIGITS "0123456789"
#define ASK_FOR_TIME "Give the time as `submitted` in the adjustments"

typedef struct {
    period submitted;
    instant due;
    late_mark mark;
    bool is_draft;
    text unread; /* the first date that could not be read, and why */
} evidence;

static void take_later(period *held, period other) {
    *held = other.last > held->last ? other : *held;
}

static period read_date(const char *spelling, const char *zone,
                        evidence *found) {
    period when = {0};
    const char *const fault = strpbrk(spelling, DIGITS) == NULL
                                  ? NULL
                                  : date_read(spelling, zone, &when);
    if (fault != NULL && found->unread.length == 0) {
        text_addf(&found->unread, "the worksheet's \"%.80s\" %s",
                  one_line(spelling).chars, fault);
    }
    return when;
}

/* "Submitted for grading - Extension granted until: DATE - Graded", in any
 * language: the only piece with a label before a date. */
static instant read_extension(path status, const char *zone, evidence *found) {
    for (char *piece = status.chars, *next; piece != NULL; piece = next) {
        next = strstr(piece, " - ");
        if (next != NULL) {
            *next = '\0';
            next += strlen(" - ");
        }
        const char *const colon = strchr(piece, ':');
        if (colon != NULL && strpbrk(piece, DIGITS) > colon &&
            strstr(colon, "20") != NULL) {
            return read_date(colon + 1, zone, found).last;
        }
    }
    return 0;
}

/* A partner's row gives their deadline, but not the time of another's work. */
static void read_worksheet(const cohort *class, size_t row, bool is_sender,
                           evidence *found) {
    const gradebook *const book = &class->book;
    const char *const zone = class->policy.zone;
    /* The column is there if Moodle has overrides of the deadline. */
    instant due =
        read_date(sheet_cell(&book->table, row, book->due).chars, zone, found)
            .last;
    /* In a translated sheet, it is some column between name and grade. */
    const bool is_named = book->status != NO_COLUMN;
    for (size_t column = is_named ? book->status : 2;
         column < (is_named ? book->status + 1 : book->grade); column++) {
        const instant until =
            read_extension(sheet_cell(&book->table, row, column), zone, found);
        due = until > due ? until : due;
    }
    found->due = due > found->due ? due : found->due;
    if (!is_sender) {
        return;
    }
    take_later(&found->submitted,
               read_date(sheet_cell(&book->table, row, book->submitted).chars,
                         zone, found));
    const path status = sheet_cell(&book->table, row, book->status);
    found->is_draft |= starts_with(status.chars, "Draft");
    if (starts_with(status.chars, "Submitted") && due == 0) {
        found->mark = strstr(status.chars, " late") ? LATE_YES : LATE_NO;
    }
}

static evidence from_platform(const cohort *class, size_t owner,
                              const result *work) {
    evidence found = {.due = class->policy.due, .mark = work->who.late};
    if (work->files.uploaded > 0) {
        found.submitted =
            read_date(date_in_full(work->files.uploaded, "").chars,
                      class->policy.zone, &found);
    }
    for (size_t i = 0; i < class->length; i++) {
        if (class->book.platform == PLATFORM_MOODLE &&
            class->people[i].work == owner && class->people[i].row != NO_ROW) {
            read_worksheet(class, class->people[i].row,
                           i == owner || class->people[owner].is_team, &found);
        }
    }
    return found;
}

static evidence from_staff(const cohort *class, size_t owner) {
    evidence found = {0};
    for (size_t i = 0; i < class->adjustment_count; i++) {
        const adjustment *const row = &class->adjustments[i];
        if (class->people[row->person].work == owner) {
            take_later(&found.submitted, row->submitted);
            found.due = row->due > found.due ? row->due : found.due;
        }
    }
    return found;
}

static void add_doubt(text *doubt, const char *cause) {
    text_addf(doubt, "%s. Nothing is taken off. " ASK_FOR_TIME, cause);
}

lateness lateness_of_work(const cohort *class, size_t owner, const result *work,
                          text *doubt) {
    evidence site = from_platform(class, owner, work);
    const evidence staff = from_staff(class, owner);
    const bool is_timed_by_staff = staff.submitted.first != 0;
    const period submitted =
        is_timed_by_staff ? staff.submitted : site.submitted;
    const instant due = staff.due != 0 ? staff.due : site.due;
    /* The platform's mark knows nothing of the staff's extension. */
    lateness late = {staff.due != 0 && site.mark == LATE_YES ? LATE_UNKNOWN
                                                             : site.mark,
                     .due = due};
    if (due == 0) {
        late.submitted = submitted.first;
    } else if (site.unread.length > 0 && !is_timed_by_staff) {
        add_doubt(doubt, site.unread.chars);
    } else if (submitted.first == 0 && site.mark == LATE_YES) {
        add_doubt(doubt, work->who.platform == PLATFORM_CANVAS
                             ? "Canvas marks it LATE, but does not say by how "
                               "much"
                             : "it is marked late, but has no time");
    } else if (submitted.first == 0 && work->files.uploaded < 0) {
        add_doubt(doubt, "the date of an upload cannot be read");
    } else if (submitted.first != 0 &&
               !lateness_measure(&class->policy, submitted, due, &late)) {
        add_doubt(doubt, "how late it is depends on the exact time of day");
    } else if (site.is_draft) {
        text_add(doubt, "Moodle has it as a draft, which was never submitted");
    }
    text_free(&site.unread);
    return late;
}
