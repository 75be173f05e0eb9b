#include "grader/staff/staff.h"

/* A day ends when the clock shows the deadline's time again, so the day on
 * which the clocks change is an hour shorter or longer. */
static long days_begun(const policy *rules, instant submitted, instant due) {
    if (submitted <= due + rules->grace) {
        return 0;
    }
    long days = (long)((submitted - due) / DAY_SECONDS);
    while (submitted > days_after(due, days, rules->zone)) {
        days++;
    }
    return days;
}

static instant cut_off_for(const policy *rules, instant due) {
    return rules->cut_off_after == 0
               ? rules->cut_off
               : days_after(due, (long)(rules->cut_off_after / DAY_SECONDS),
                            rules->zone) +
                     rules->cut_off_after % DAY_SECONDS;
}

static lateness lateness_at(const policy *rules, instant submitted,
                            instant due) {
    const long days = days_begun(rules, submitted, due);
    const instant cut_off = cut_off_for(rules, due);
    return (lateness){days > 0 ? LATE_YES : LATE_NO, submitted, due, days,
                      days > 0 && cut_off != 0 && submitted > cut_off};
}

bool lateness_measure(const policy *rules, period submitted, instant due,
                      lateness *measured) {
    const lateness first = lateness_at(rules, submitted.first, due);
    const lateness last = lateness_at(rules, submitted.last, due);
    const bool is_clear =
        first.days == last.days && first.is_cut_off == last.is_cut_off;
    *measured = is_clear ? first : (lateness){.due = due};
    return is_clear;
}

static period period_of(date_words clock, const char *zone) {
    period when = {0};
    return clock.chars[0] != '\0' && date_read(clock.chars, zone, &when) == NULL
               ? when
               : (period){0};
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

time_fit recall_times(const result *work, const char *zone, period *by_site,
                      period *by_staff, told_times *kept) {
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

bool has_days(const lateness *late) {
    return late->submitted != 0 && late->due != 0;
}

points late_penalty(const policy *rules, const lateness *late, points earned) {
    const points cost =
        late->days * rules->points_per_day +
        late->days * rules->share_per_day * earned / WHOLE_SHARE;
    return late->is_cut_off || cost > earned ? earned : cost;
}

static short_string cost_in_words(const policy *rules, const lateness *late) {
    if (late->is_cut_off) {
        return string_of(
            ", and past the cut-off of %s",
            date_on_clock(cut_off_for(rules, late->due), rules->zone).chars);
    }
    const points cost = rules->share_per_day + rules->points_per_day;
    return cost == 0 ? string_of(", which costs nothing")
                     : string_of(", at %s%s a day", points_numeral(cost).chars,
                                 rules->share_per_day > 0 ? "%" : "");
}

short_string lateness_in_words(const policy *rules, const lateness *late) {
    const date_words due = date_on_clock(late->due, rules->zone);
    const bool is_moved = late->due != 0 && late->due != rules->due;
    if (late->days > 0) {
        return string_of(
            "%ld day%s late%s: handed in %s, %s %s.", late->days,
            late->days == 1 ? "" : "s", cost_in_words(rules, late).chars,
            date_on_clock(late->submitted, rules->zone).chars,
            is_moved && rules->due != 0 ? "with your deadline moved to" : "due",
            due.chars);
    }
    if (is_moved) {
        return string_of("Your deadline was %s%s%s.",
                         rules->due != 0 ? "moved to " : "", due.chars,
                         late->mark == LATE_NO ? ", and you met it" : "");
    }
    return string_of("%s", late->mark == LATE_YES && rules->due != 0
                               ? "It is marked late, but by how much is not "
                                 "known, so nothing has been taken off."
                               : "");
}
