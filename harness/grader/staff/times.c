#include "grader/staff/staff.h"

#include <string.h>

/* Whether the time at hand was given for another version of the work. */
typedef enum {
    TIME_FITS,
    SHEET_IS_OLDER,
    SHEET_IS_NEWER,
    STAFF_TIME_IS_OLDER
} time_fit;

static const char *const misfits[] = {
    [SHEET_IS_OLDER] = "the worksheet has only the time of work that they sent "
                       "before. Give a new GRADEBOOK",
    [SHEET_IS_NEWER] =
        "the worksheet has a later upload. These files keep the time that they "
        "had; if others came, grade a new download",
    [STAFF_TIME_IS_OLDER] = "`submitted` is still the time of work that they "
                            "sent before. Give that of the last upload"};

typedef struct {
    period submitted;
    instant due;
    late_mark mark;
    bool is_draft;
    short_string unread_time, unread_due; /* the first of each, and why */
} sheet_dates;

static void take_later(period *held, period other) {
    *held = other.last > held->last ? other : *held;
}

static period read_date(const char *spelling, const char *zone,
                        short_string *unread) {
    period when;
    const char *const fault = date_read(spelling, zone, &when);
    if (fault != NULL && !FOR_ANY(is_same_word, spelling, "", "-") &&
        !*unread->chars) {
        *unread =
            string_of("the worksheet's \"%.80s\" %s", LINE(spelling), fault);
    }
    return when;
}

/* A partner's row gives their deadline, but not the time of another's work. */
static void read_worksheet(const cohort *class, size_t row, bool is_sender,
                           sheet_dates *found) {
    const gradebook *const book = &class->book;
    const char *const zone = class->policy.zone;
    const char *const listed = sheet_cell(&book->table, row, book->due);
    const instant own = read_date(listed, zone, &found->unread_due).last;
    const instant extended = read_date(worksheet_extension(book, row).chars,
                                       zone, &found->unread_due)
                                 .last;
    /* The rubric's deadline stands in for the assignment's own. */
    if ((own != class->usual_due || class->policy.due == 0) &&
        own > found->due) {
        found->due = own;
    }
    found->due = extended > found->due ? extended : found->due;
    if (!is_sender) {
        return;
    }
    take_later(&found->submitted,
               read_date(sheet_cell(&book->table, row, book->submitted), zone,
                         &found->unread_time));
    const char *const status = sheet_cell(&book->table, row, book->status);
    found->is_draft |= starts_with(status, "Draft");
    if (starts_with(status, "Submitted") && own == 0 && extended == 0) {
        found->mark = strstr(status, " late") ? LATE_YES : LATE_NO;
    }
}

static sheet_dates from_platform(const cohort *class, size_t owner,
                                 const result *work) {
    sheet_dates found = {.due = class->policy.due, .mark = work->who.late};
    if (work->files.uploaded > 0) {
        found.submitted =
            read_date(date_in_full(work->files.uploaded, "").chars,
                      class->policy.zone, &found.unread_time);
    }
    for (size_t i = 0; i < class->length; i++) {
        if (class->book.platform == PLATFORM_MOODLE &&
            class->people[i].work == owner && class->people[i].row != NO_ROW) {
            read_worksheet(class, class->people[i].row,
                           !is_superseded(work) &&
                               (i == owner || class->people[owner].is_team),
                           &found);
        }
    }
    return found;
}

static sheet_dates from_staff(const cohort *class, size_t owner) {
    sheet_dates found = {0};
    for (size_t i = 0; i < class->adjustment_count; i++) {
        const adjustment *const row = &class->adjustments[i];
        if (class->people[row->person].work == owner) {
            take_later(&found.submitted, row->submitted);
            found.due = row->due > found.due ? row->due : found.due;
        }
    }
    return found;
}

static period period_of(date_words clock, const char *zone) {
    period when;
    date_read(clock.chars, zone, &when);
    return when;
}

static date_words clock_of(period when, const char *zone) {
    return when.first != 0 ? date_on_clock(when.first, zone) : (date_words){0};
}

static time_fit recall_sheet(const result *work, const char *zone,
                             period *by_site, date_words *kept) {
    const period own = period_of(work->times.by_sheet, zone);
    const period before = period_of(work->times_before.by_sheet, zone);
    const bool is_newer = by_site->first > own.last;
    const bool is_older = by_site->first <= before.last;
    if (own.first != 0 && (is_newer || is_older)) {
        *by_site = own;
        return is_newer ? SHEET_IS_NEWER : TIME_FITS;
    }
    if (before.first != 0 && is_older) {
        *by_site = before; /* it came no sooner */
        return SHEET_IS_OLDER;
    }
    *kept = clock_of(*by_site, zone);
    return TIME_FITS;
}

/* Turns the times that the site and the staff give today, each `{0}` if they
 * give none, into those of this version of the work. */
static time_fit recall_times(const result *work, const char *zone,
                             period *by_site, period *by_staff,
                             told_times *kept) {
    *kept = work->times;
    const time_fit fit =
        work->files.uploaded != 0
            ? TIME_FITS
            : recall_sheet(work, zone, by_site, &kept->by_sheet);
    const bool is_timed = fit != SHEET_IS_OLDER && by_site->first != 0;
    if (is_superseded(work)) {
        /* A later time than the site's was meant for the work to come. */
        const period own = period_of(work->times.by_staff, zone);
        const bool is_sooner = work->who.late == LATE_NO ||
                               (is_timed && by_site->first < own.first);
        *by_staff = is_sooner ? (period){0} : own;
    }
    kept->by_staff = clock_of(*by_staff, zone);
    if (by_staff->first == 0) {
        return fit;
    }
    if (by_staff->first / 60 !=
        period_of(work->times_before.by_staff, zone).first / 60) {
        return TIME_FITS;
    }
    *by_staff = is_timed ? (period){0} : *by_staff;
    return STAFF_TIME_IS_OLDER;
}

lateness lateness_of_work(const cohort *class, size_t owner, const result *work,
                          told_times *told, text *warning) {
    sheet_dates site = from_platform(class, owner, work);
    sheet_dates staff = from_staff(class, owner);
    const time_fit fit = recall_times(work, class->policy.zone, &site.submitted,
                                      &staff.submitted, told);
    told->by_sheet = site.is_draft ? work->times.by_sheet : told->by_sheet;
    const bool is_timed_by_staff = staff.submitted.first != 0;
    const period submitted =
        is_timed_by_staff ? staff.submitted : site.submitted;
    const instant due = staff.due != 0 ? staff.due : site.due;
    /* The platform's mark knows nothing of the staff's extension. */
    lateness late = {staff.due != 0 && site.mark == LATE_YES ? LATE_UNKNOWN
                                                             : site.mark,
                     .due = due};
    const char *untimed = NULL; /* why, if that matters */
    if (due == 0) {
        late.submitted = submitted.first;
    } else if (*site.unread_time.chars && !is_timed_by_staff) {
        untimed = site.unread_time.chars;
    } else if (*site.unread_due.chars && staff.due == 0 &&
               submitted.last > due) {
        text_addf(warning,
                  "it may have an extension, but %s. Nothing is taken off. "
                  "Give the deadline as `due` in the adjustments",
                  site.unread_due.chars);
    } else if (submitted.first == 0 && site.mark == LATE_YES) {
        untimed = work->who.platform == PLATFORM_CANVAS
                      ? "Canvas marks it LATE, but does not say by how much"
                      : "it is marked late, but has no time";
    } else if (submitted.first == 0 && work->files.uploaded < 0) {
        untimed = "the date of an upload cannot be read";
    } else if (submitted.first != 0 &&
               !lateness_measure(&class->policy, submitted, due, &late)) {
        untimed = "how late it is depends on the exact time of day";
    } else if (fit != TIME_FITS) {
        /* Work that borrows an earlier time may have come later. */
        const bool is_borrowed = fit == SHEET_IS_OLDER || is_timed_by_staff;
        late.mark =
            is_borrowed && late.mark == LATE_NO ? LATE_UNKNOWN : late.mark;
        text_add(warning, misfits[fit]);
    } else if (site.is_draft) {
        text_add(warning,
                 "Moodle has it as a draft, which was never submitted");
    }
    if (untimed != NULL) {
        text_addf(warning,
                  "%s. Nothing is taken off. Give the time as `submitted` in "
                  "the adjustments",
                  untimed);
    }
    return late;
}
