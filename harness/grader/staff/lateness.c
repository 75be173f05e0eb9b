#include "grader/staff/lateness.h"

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

sheet_age recall_times(const result *work, const char *zone, period *by_site,
                       period *by_staff, told_times *kept) {
    const period own = period_of(work->times.by_sheet, zone);
    const period before = period_of(work->times.after, zone);
    *kept = work->times;
    if (is_superseded(work)) {
        *by_staff = period_of(work->times.by_staff, zone);
    }
    kept->by_staff = clock_of(*by_staff, zone);
    if (work->files.uploaded != 0) {
        return SHEET_FITS;
    }
    if (own.first != 0 && (by_site->first == 0 || by_site->first > own.last ||
                           by_site->first <= before.last)) {
        const bool is_newer = by_site->first > own.last;
        *by_site = own;
        return is_newer ? SHEET_IS_NEWER : SHEET_FITS;
    }
    if (before.first != 0 && by_site->first <= before.last) {
        *by_site = before;
        return SHEET_IS_OLDER;
    }
    kept->by_sheet = clock_of(*by_site, zone);
    return SHEET_FITS;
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

static path cost_in_words(const policy *rules, const lateness *late) {
    if (late->is_cut_off) {
        return path_of(
            ", and past the cut-off of %s",
            date_on_clock(cut_off_for(rules, late->due), rules->zone).chars);
    }
    const points cost = rules->share_per_day + rules->points_per_day;
    return cost == 0 ? path_of(", which costs nothing")
                     : path_of(", at %s%s a day", points_numeral(cost).chars,
                               rules->share_per_day > 0 ? "%" : "");
}

path lateness_in_words(const policy *rules, const lateness *late) {
    const date_words due = date_on_clock(late->due, rules->zone);
    const bool is_moved = late->due != 0 && late->due != rules->due;
    if (late->days > 0) {
        return path_of(
            "%ld day%s late%s: handed in %s, %s %s.", late->days,
            late->days == 1 ? "" : "s", cost_in_words(rules, late).chars,
            date_on_clock(late->submitted, rules->zone).chars,
            is_moved && rules->due != 0 ? "with your deadline moved to" : "due",
            due.chars);
    }
    if (is_moved) {
        return path_of("Your deadline was %s%s%s.",
                       rules->due != 0 ? "moved to " : "", due.chars,
                       late->mark == LATE_NO ? ", and you met it" : "");
    }
    return path_of("%s", late->mark == LATE_YES && rules->due != 0
                             ? "It is marked late, but by how much is not "
                               "known, so nothing has been taken off."
                             : "");
}
