/* The rubric's lines about time: the deadline, what lateness costs, and when
 * students learn how they did on hidden tests. */
#ifndef SCORE_POLICY_H
#define SCORE_POLICY_H

#include "base/base.h"
#include "score/dates.h"

typedef enum {
    SHOW_AT_ONCE,
    SHOW_AFTER_DUE,
    SHOW_AFTER_PUBLISHING,
    SHOW_COUNT,
} hidden_results;

/* `{0}` has no deadline. It has no padding, so that it can be digested. */
typedef struct {
    instant due;           /* the last second that is on time */
    instant cut_off;       /* the last that earns anything, if it is a date */
    int64_t cut_off_after; /* in seconds after the deadline, if it is not */
    int64_t grace;         /* in seconds */
    int64_t share_per_day, points_per_day; /* in hundredths; one is 0 */
    int64_t show_hidden;                   /* a hidden_results */
    char zone[64];
} policy;

/* In the order in which they are read. */
typedef enum {
    POLICY_ZONE,
    POLICY_DUE,
    POLICY_LATE_PER_DAY,
    POLICY_GRACE,
    POLICY_CUT_OFF,
    POLICY_HIDDEN_RESULTS,
    POLICY_KEY_COUNT,
} policy_key;

/* As the rubric file spells them. */
extern const char *const policy_key_names[POLICY_KEY_COUNT];

/* Reads one value. The keys before `key` must have been read, if they are given
 * at all. Adds to `cause` what is wrong with it. */
void policy_read(policy *into, policy_key key, const char *value, text *cause);

/* The last second of the minute or the day that `spelling` names. Returns as
 * date_read does. */
const char *deadline_read(const char *spelling, const char *zone,
                          instant *last);

/* Adds the lines of a rubric that give this policy. */
void policy_write(text *to, const policy *from);

#endif
