/* Dates as people, platforms and spreadsheets spell them. Every `zone` is a
 * name such as "Europe/Paris", or "" for a clock that is never put forward. */
#ifndef SCORE_DATES_H
#define SCORE_DATES_H

#include <stdbool.h>
#include <stdint.h>

#define ZONE_FOLDER "/usr/share/zoneinfo"
#define DAY_SECONDS ((int64_t)24 * 60 * 60)

/* Seconds since 1970 began, in UTC. 0 stands for none. */
typedef int64_t instant;

/* All that a spelling may mean: a second, a minute or a whole day. A time that
 * the clocks show twice reaches from its first showing to its second. */
typedef struct {
    instant first, last;
    bool is_repeated;
} period;

/* Returns NULL, or why it cannot be read, in words that follow the spelling.
 * Words before the date, such as a weekday, are passed over. */
const char *date_read(const char *spelling, const char *zone, period *read);

/* The same time on the clock, `days` later. */
instant days_after(instant start, long days, const char *zone);

/* "2027-02-05 23:59", or with the seconds and the offset from UTC. */
typedef struct {
    char chars[40];
} date_words;
date_words date_on_clock(instant when, const char *zone);
date_words date_in_full(instant when, const char *zone);

bool zone_exists(const char *zone);

#endif
