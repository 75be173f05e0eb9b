#include "score/scorecard.h"

#include <string.h>

step_score *scorecard_add(scorecard *card, const rubric *rules,
                          const course_step *step) {
    step_score *const added = &card->steps[card->length++];
    *added = (step_score){0};
    SET_STRING(added->stem, step->stem);
    memcpy(added->worth, rules->worth[step->index], sizeof added->worth);
    return added;
}

tally part_tally(const step_score *step, step_part part) {
    const tally *const groups = step->code.groups;
    switch (part) {
    case PART_EXAMPLES:
        return groups[GROUP_EXAMPLES];
    case PART_EDGES:
        return (tally){groups[GROUP_EDGES].passed + groups[GROUP_HIDDEN].passed,
                       groups[GROUP_EDGES].total + groups[GROUP_HIDDEN].total};
    case PART_RANDOM:
        return groups[GROUP_RANDOM];
    case PART_MEMORY:
        return groups[GROUP_ALLOCATION];
    default:
        return step->tests.caught;
    }
}

static double share_of(tally tests, double if_none) {
    return tests.total == 0 ? if_none : (double)tests.passed / tests.total;
}

/* The share passed of all the tests that look at answers. */
static double answer_share(const step_score *step) {
    tally sum = {0};
    for (step_part part = PART_EXAMPLES; part <= PART_RANDOM; part++) {
        sum.passed += part_tally(step, part).passed;
        sum.total += part_tally(step, part).total;
    }
    return share_of(sum, 0);
}

/* Any constant is the right answer to some tests. Squaring makes those few
 * nearly worthless, and costs an answer that is nearly right little. */
static double squared(double share) {
    return share * share;
}

static double credit(const step_score *step, step_part part) {
    const tally tests = part_tally(step, part);
    switch (part) {
    case PART_OWN_TESTS:
        return step->tests.state == OWN_TESTS_SCORED ? share_of(tests, 1) : 0;
    case PART_MEMORY:
        /* Code that does nothing leaks nothing, so the answers matter too. */
        return step->code.memory_clean
                   ? squared(answer_share(step)) * (1 + share_of(tests, 1)) / 2
                   : 0;
    default:
        return squared(share_of(tests, answer_share(step)));
    }
}

void award_points(step_score *step) {
    if (step->tests.state == OWN_TESTS_UNSCORED) {
        step->worth[PART_OWN_TESTS] = 0;
    }
    for (step_part part = 0; part < PART_COUNT; part++) {
        const double exact = credit(step, part) * (double)step->worth[part];
        /* Rounded down, so that only a perfect part gets all of its points. */
        step->earned[part] = (points)(exact + 1e-6);
    }
}

bool was_judged(const step_score *step) {
    return step->code.state != STATE_UNJUDGED &&
           step->tests.state != OWN_TESTS_UNJUDGED;
}

bool all_judged(const scorecard *card) {
    for (size_t i = 0; i < card->length; i++) {
        if (!was_judged(&card->steps[i])) {
            return false;
        }
    }
    return true;
}

points total_earned(const scorecard *card) {
    points sum = 0;
    for (size_t i = 0; i < card->length; i++) {
        sum += sum_of_parts(card->steps[i].earned);
    }
    return sum;
}

points total_worth(const scorecard *card) {
    points sum = 0;
    for (size_t i = 0; i < card->length; i++) {
        sum += sum_of_parts(card->steps[i].worth);
    }
    return sum;
}
