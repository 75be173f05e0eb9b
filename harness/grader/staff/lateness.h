/* How late a piece of work is, and what that costs. */
#ifndef GRADER_LATENESS_H
#define GRADER_LATENESS_H

#include "grader/results/result.h"

/* `{0}` is for work of which nothing is known. */
typedef struct {
    late_mark mark;
    instant submitted, due; /* each 0 if unknown */
    long days;              /* begun; 0 unless both times are known */
    bool is_cut_off;
} lateness;

/* `due` is the student's own deadline. Returns false, with only `due` set, if
 * it matters when in `submitted` the work came. */
bool lateness_measure(const policy *rules, period submitted, instant due,
                      lateness *measured);

/* Whether the time at hand was given for another version of the work. */
typedef enum {
    TIME_FITS,
    SHEET_IS_OLDER,
    SHEET_IS_NEWER,
    STAFF_TIME_IS_OLDER
} time_fit;

/* Turns the times that the site and the staff give today, each `{0}` if they
 * give none, into those of this version of the work. */
time_fit recall_times(const result *work, const char *zone, period *by_site,
                      period *by_staff, told_times *kept);

bool has_days(const lateness *late);

/* What comes off `earned`, rounded in the student's favour. */
points late_penalty(const policy *rules, const lateness *late, points earned);

/* A sentence for the student, or "" if there is nothing to say. */
short_string lateness_in_words(const policy *rules, const lateness *late);

#endif
