/* The rubric: which steps count, what each part is worth, and the deadline. */
#ifndef SCORE_RUBRIC_H
#define SCORE_RUBRIC_H

#include "base/base.h"
#include "judge/judge.h"

#include <stdbool.h>
#include <stdint.h>

/* dates.c: dates as people, platforms and spreadsheets spell them. Every `zone`
 * is a name such as "Europe/Paris", or "" for a clock that is never put
 * forward. */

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

/* Returns NULL, or why it cannot be read, in words that follow the spelling,
 * and `read` is then `{0}`. Words before the date, such as a weekday, are
 * passed over. */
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

/* policy.c: the rubric's lines about time: the deadline, what lateness costs,
 * and when students learn how they did on hidden tests. */

typedef enum {
    SHOW_AT_ONCE,
    SHOW_AFTER_DUE,
    SHOW_AFTER_PUBLISHING,
    SHOW_COUNT,
} hidden_results;

/* `{0}` has no deadline. */
typedef struct {
    instant due;           /* the last second that is on time */
    instant cut_off;       /* the last that earns anything, if it is a date */
    int64_t cut_off_after; /* in seconds after the deadline, if it is not */
    int64_t grace;         /* in seconds */
    long share_per_day, points_per_day; /* in hundredths; one is 0 */
    hidden_results show_hidden;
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

/* Letter case, blanks, '-' and '_' play no part. */
bool is_same_title(const char *a, const char *b);

/* Reads one value. The keys before `key` must have been read, if they are given
 * at all. Adds to `cause` what is wrong with it. */
void policy_read(policy *into, policy_key key, const char *value, text *cause);

/* The last second of the minute or the day that `spelling` names. Returns as
 * date_read does. */
const char *deadline_read(const char *spelling, const char *zone,
                          instant *last);

/* Adds the lines of a rubric that give this policy. */
void policy_write(text *to, const policy *from);

/* rubric.c: which steps count, and what each part of each is worth. */

#define DEFAULT_RUBRIC "harness/score/rubric.ini"
#define LABS_FOLDER "harness/score/labs"
#define TITLE_SIZE 128

/* Counted in hundredths, so that what is shown always adds up. */
typedef long points;
#define ONE_POINT 100
#define WHOLE_SHARE (100L * ONE_POINT) /* 100%, in hundredths too */

typedef enum {
    PART_EXAMPLES,
    PART_EDGES,
    PART_RANDOM,
    PART_MEMORY,
    PART_OWN_TESTS,
    PART_COUNT,
} step_part;

/* As the rubric file spells them. */
extern const char *const part_names[PART_COUNT];

typedef enum {
    PRICE_SLIP, /* 0 if the step is scored by its tests alone */
    PRICE_IDEA,
    PRICE_SYNTAX,
    PRICE_ATTEMPT, /* what a real attempt earns, whatever its faults */
    PRICE_COUNT,
} fault_price;

/* Likewise. */
extern const char *const price_names[PRICE_COUNT];

/* Of a price that the rubric does not give. `slip` plays no part in its own. */
points usual_price(fault_price which, points slip, points for_code);

/* The arrays are in the order of the course. */
typedef struct {
    char title[TITLE_SIZE]; /* or "" */
    step_set graded;
    step_set references; /* handed out; the rubric's file grades none of them */
    bool is_part;        /* it leaves out a step that is not optional */
    points worth[MAX_STEPS][PART_COUNT];
    points prices[MAX_STEPS][PRICE_COUNT];
    code_rules on_code[MAX_STEPS]; /* none for a step that does not count */
    long rule_share[MAX_STEPS];    /* what breaking any of those costs */
    policy policy;
    char deadline[256]; /* "2027-02-05 23:59 (Europe/Paris)", or "" */
} rubric;

/* `name` is a file, or else one of those in LABS_FOLDER without its ".ini".
 * `only` is NULL, or a list of steps that count in place of those the file
 * chooses. Returns false with file, line and cause in `error`. */
bool rubric_read(const char *name, const course *all, const char *only,
                 rubric *loaded, text *error);

/* The same, by the options RUBRIC and STEP. */
bool rubric_given(char *const *argv, const course *all, rubric *loaded,
                  text *error);

/* assignment.c: what students get of a rubric. */

/* Adds the title and the deadline as a line, if there is either. */
void assignment_add_heading(text *to, const rubric *rules);

/* The steps that students get with this rubric: the public ones, and all as far
 * as the last that it counts or gives the reference of. */
step_set steps_handed_out(const course *all, const rubric *rules);

/* Adds a rubric file that spells out the points of those steps. It never hands
 * out the reference of a step that counts. */
void rubric_write(text *to, const course *all, const rubric *rules);

/* Those of the rules that are required, or else forbidden, as a rubric lists
 * them. */
short_string rules_listed(const code_rules *rules, bool are_required);

/* points.c: what the steps that count are worth together. */
points rubric_total(const rubric *rules);

points sum_of_parts(const points parts[PART_COUNT]);

/* All but the student's own tests. */
points sum_of_code_parts(const points parts[PART_COUNT]);

/* Reads "2.5" or "25%", from 0 to 9999.99. */
bool amount_read(const char *spelling, long *hundredths, bool *is_share);

/* "10", "7.5" or "0.25". */
typedef struct {
    char chars[24];
} numeral;
numeral points_numeral(points amount);

/* For an argument, as STRING is. */
#define POINTS(amount) (points_numeral(amount).chars)

#endif
