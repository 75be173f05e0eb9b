#include "score/rubric.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const policy_key_names[POLICY_KEY_COUNT] = {
    "time-zone", "due", "late-per-day", "grace", "cut-off", "hidden-results"};

static const char *const show_names[SHOW_COUNT] = {"at-once", "after-due",
                                                   "after-publishing"};

bool is_same_title(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, " -_");
        b += strspn(b, " -_");
        if (*a == '\0' || strncasecmp(a, b, 1) != 0) {
            return *a == *b;
        }
    }
}

/* A student's machine may have no zones at all, and has no use for them. */
static const char *read_zone(policy *into, const char *value) {
    SET_STRING(into->zone, value);
    /* A short name such as EST is a zone too, but one with no summer time. */
    const bool is_place = strchr(value, '/') != NULL || !strcmp(value, "UTC");
    return is_place && (zone_exists(into->zone) || !is_folder(ZONE_FOLDER))
               ? NULL
               : "is not a zone such as America/New_York, Europe/Paris or UTC";
}

const char *deadline_read(const char *spelling, const char *zone,
                          instant *last) {
    period when;
    const char *const fault = date_read(spelling, zone, &when);
    *last = fault != NULL ? 0 : when.last - when.last % 60 + 59;
    return fault == NULL && when.is_repeated
               ? "comes twice, as the clocks go back then. Add its offset "
                 "from UTC, as in -05:00"
               : fault;
}

/* "15 minutes", "15 min", "2h" or "3 days". */
static bool read_duration(const char *value, int64_t *seconds) {
    static const struct {
        const char *name;
        int64_t seconds;
    } units[] = {{"minutes", 60}, {"mins", 60},          {"hours", 3600},
                 {"hrs", 3600},   {"days", DAY_SECONDS}, {"weeks", 604800}};
    const size_t digits = strspn(value, DIGITS);
    const char *const unit = value + digits + strspn(value + digits, " \t");
    for (size_t i = 0; i < COUNT_OF(units) && digits > 0 && digits < 8; i++) {
        if (*unit != '\0' && !strncasecmp(units[i].name, unit, strlen(unit))) {
            *seconds = strtol(value, NULL, 10) * units[i].seconds;
            return true;
        }
    }
    return strcmp(value, "0") == 0;
}

static const char *read_cut_off(policy *into, const char *value) {
    if (read_duration(value, &into->cut_off_after)) {
        into->cut_off = into->cut_off_after == 0 ? into->due : 0;
        return NULL;
    }
    const char *const fault = deadline_read(value, into->zone, &into->cut_off);
    return fault == NULL && into->cut_off < into->due ? "comes before due"
                                                      : fault;
}

static const char *read_cost(policy *into, const char *value) {
    long amount = 0;
    bool is_share = false;
    if (!amount_read(value, &amount, &is_share) ||
        (is_share && amount > WHOLE_SHARE)) {
        return "is neither a share up to 100% nor points such as 2.5";
    }
    *(is_share ? &into->share_per_day : &into->points_per_day) = amount;
    return NULL;
}

static const char *read_show(policy *into, const char *value) {
    for (hidden_results i = 0; i < SHOW_COUNT; i++) {
        if (is_same_title(value, show_names[i])) {
            into->show_hidden = i;
            return NULL;
        }
    }
    return "is not at-once, after-due or after-publishing";
}

static const char *read_value(policy *into, policy_key key, const char *value) {
    switch (key) {
    case POLICY_ZONE:
        return read_zone(into, value);
    case POLICY_DUE:
        return deadline_read(value, into->zone, &into->due);
    case POLICY_LATE_PER_DAY:
        return read_cost(into, value);
    case POLICY_GRACE:
        return read_duration(value, &into->grace)
                   ? NULL
                   : "is not a length of time such as 15 minutes or 2 hours";
    case POLICY_CUT_OFF:
        return read_cut_off(into, value);
    default:
        return read_show(into, value);
    }
}

void policy_read(policy *into, policy_key key, const char *value, text *cause) {
    if (key > POLICY_DUE && key <= POLICY_CUT_OFF && into->due == 0) {
        text_addf(cause, "%s needs a deadline, as in due = 2027-02-05 23:59",
                  policy_key_names[key]);
        return;
    }
    const char *const fault = read_value(into, key, value);
    if (fault != NULL) {
        text_addf(cause, "%s: \"%.60s\" %s", policy_key_names[key], value,
                  fault);
    }
}

void policy_write(text *to, const policy *from) {
    const char *const zone = from->zone;
    if (zone[0] != '\0') {
        text_addf(to, "time-zone = %s\n", zone);
    }
    if (from->due != 0) {
        text_addf(
            to, "due = %s\nlate-per-day = %s%s\ngrace = %" PRId64 " minutes\n",
            date_in_full(from->due, zone).chars,
            POINTS(from->share_per_day + from->points_per_day),
            from->share_per_day > 0 ? "%" : "", from->grace / 60);
    }
    if (from->cut_off != 0) {
        text_addf(to, "cut-off = %s\n",
                  date_in_full(from->cut_off, zone).chars);
    } else if (from->cut_off_after != 0) {
        text_addf(to, "cut-off = %" PRId64 " minutes\n",
                  from->cut_off_after / 60);
    }
    text_addf(to, "hidden-results = %s\n", show_names[from->show_hidden]);
}
