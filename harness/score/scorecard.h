/* Points from assessments. handouts/grading.md gives the rules in words. */
#ifndef SCORE_SCORECARD_H
#define SCORE_SCORECARD_H

#include "score/assessment.h"
#include "score/rubric.h"

typedef struct {
    char stem[NAME_SIZE];
    code_assessment code;
    tests_assessment tests;
    points earned[PART_COUNT], worth[PART_COUNT];
} step_score;

/* The steps that count, in the order of the course. */
typedef struct {
    step_score steps[MAX_STEPS];
    size_t length;
} scorecard;

/* Adds a step with its worth, no assessments and no points, and returns it. */
step_score *scorecard_add(scorecard *card, const rubric *rules,
                          const course_step *step);

/* Sets `earned` from the assessments and `worth`. */
void award_points(step_score *step);

/* The tests behind a part: for memory, those of failed allocations. */
tally part_tally(const step_score *step, step_part part);

/* False after a fault of the kit or the machine. Its points then mean nothing.
 */
bool was_judged(const step_score *step);
bool all_judged(const scorecard *card);

points total_earned(const scorecard *card);
points total_worth(const scorecard *card);

#endif
