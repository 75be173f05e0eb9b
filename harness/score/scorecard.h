/* Points from assessments. handouts/scores.md gives the rules in words. */
#ifndef SCORE_SCORECARD_H
#define SCORE_SCORECARD_H

#include "score/assessment.h"
#include "score/rubric.h"

typedef struct {
    char stem[NAME_SIZE];
    code_assessment code;
    tests_assessment tests;
    points earned[PART_COUNT], worth[PART_COUNT];
    points slip; /* what each edit of a repair costs; 0 if there is no search */
} step_score;

/* The two ways to the points for code. */
typedef struct {
    points worth;
    points parts[PART_COUNT], by_tests; /* the second is the sum of the first */
    points most;                        /* that the tests can earn */
    points by_repair;
    points earned;
} code_sum;

/* The steps that count, in the order of the course. */
typedef struct {
    step_score steps[MAX_STEPS];
    size_t length;
} scorecard;

/* Adds a step with its worth, no assessments and no points, and returns it. */
step_score *scorecard_add(scorecard *card, const rubric *rules,
                          const course_step *step);

/* Whether assess_repair has yet to be called for it. */
bool needs_search(const step_score *step);

/* Whether edits were found that repair it, and the rubric takes notice of them.
 */
bool is_repaired(const step_score *step);

/* One line, the same for all who made the mistake; or "". */
const char *mistake_of(const step_score *step);

code_sum sum_for_code(const step_score *step);

/* Sets `earned` from the assessments, `worth` and `slip`. */
void award_points(step_score *step);

/* False after a fault of the kit or the machine. Its points then mean nothing.
 */
bool was_judged(const step_score *step);
bool all_judged(const scorecard *card);

points total_earned(const scorecard *card);
points total_worth(const scorecard *card);

#endif
