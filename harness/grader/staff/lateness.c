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
                     : string_of(", at %s%s a day", POINTS(cost),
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
