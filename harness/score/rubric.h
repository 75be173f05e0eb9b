/* Which steps count, and what each part of each is worth. */
#ifndef SCORE_RUBRIC_H
#define SCORE_RUBRIC_H

#include "score/assignment.h"
#include "score/policy.h"

#define DEFAULT_RUBRIC "harness/score/rubric.ini"
#define LABS_FOLDER "harness/score/labs"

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

/* The arrays are in the order of the course. */
typedef struct {
    bool counts[MAX_STEPS];
    points worth[MAX_STEPS][PART_COUNT];
    points slip[MAX_STEPS]; /* the cost of each edit; 0 if there is no search */
    policy policy;
} rubric;

/* `name` is a file, or else one of those in LABS_FOLDER without its ".ini".
 * `only` is NULL, or a list of steps that count in place of those the file
 * chooses. Returns false with file, line and cause in `error`. */
bool rubric_read(const char *name, const course *all, const char *only,
                 rubric *loaded, assignment *task, text *error);

/* The same, for a caller that needs only the points. */
bool rubric_load(const char *file, const course *all, const char *only,
                 rubric *loaded, text *error);

/* The steps that students get with this rubric: the public ones, and all as far
 * as the last that it counts or gives the reference of. */
step_set steps_handed_out(const course *all, const rubric *rules,
                          const assignment *task);

/* Adds a rubric file that spells out the points of those steps. It never hands
 * out the reference of a step that counts. */
void rubric_write(text *to, const course *all, const rubric *rules,
                  const assignment *task);

/* What the steps that count are worth together. */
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

#endif
