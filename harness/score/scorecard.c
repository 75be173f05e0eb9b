#include "score/scorecard.h"

#include <string.h>

step_score step_score_of(const rubric *rules, const course_step *step) {
    step_score blank = {.rules = rules->on_code[step->index],
                        .rule_share = rules->rule_share[step->index]};
    SET_STRING(blank.stem, step->stem);
    memcpy(blank.worth, rules->worth[step->index], sizeof blank.worth);
    memcpy(blank.prices, rules->prices[step->index], sizeof blank.prices);
    return blank;
}

scorecard scorecard_of(const course *all, const rubric *rules) {
    scorecard card = {0};
    for (size_t i = 0; i < all->length; i++) {
        if (rules->graded & STEP_BIT(i)) {
            APPEND(card.steps, card.length,
                   step_score_of(rules, &all->steps[i]));
        }
    }
    return card;
}

bool is_by_faults(const step_score *step) {
    return step->prices[PRICE_SLIP] > 0;
}

bool needs_search(const step_score *step) {
    return is_by_faults(step) && !step->code.repair.was_searched &&
           (step->code.state == STATE_FAILING ||
            step->code.state == STATE_TO_DO);
}

/* A rubric that gives memory no points forgives its faults. */
static bool is_faultless(const step_score *step) {
    return step->code.state == STATE_DONE ||
           (answers_are_right(&step->code) && step->worth[PART_MEMORY] == 0);
}

points credit_by_tests(const step_score *step, points parts[PART_COUNT]) {
    const points worth = sum_of_code_parts(step->worth);
    for (step_part part = 0; part < PART_COUNT; part++) {
        parts[part] = part == PART_OWN_TESTS
                          ? 0
                          : part_credit(&step->code, part, step->worth[part]);
    }
    return is_faultless(step) ? worth : worth * FAULTY_PERCENT / ALL_PERCENT;
}

/* Rounding the running sum keeps the parts adding up to `total`. */
static void spread(points total, const points in_proportion_to[PART_COUNT],
                   points parts[PART_COUNT]) {
    const points whole = sum_of_code_parts(in_proportion_to);
    points so_far = 0;
    points given = 0;
    for (step_part part = 0; part < PART_OWN_TESTS; part++) {
        so_far += in_proportion_to[part];
        parts[part] = (whole == 0 ? 0 : total * so_far / whole) - given;
        given += parts[part];
    }
}

static points own_tests_credit(const tests_assessment *tests, points worth) {
    const tally caught = tests->caught;
    /* Only a result of an earlier release was tried on no mistakes. */
    return tests->state != OWN_TESTS_SCORED ? 0
           : caught.total == 0              ? worth
                               : worth * caught.passed / caught.total;
}

void award_points(step_score *step) {
    if (step->tests.state == OWN_TESTS_UNSCORED) {
        step->worth[PART_OWN_TESTS] = 0;
    }
    points parts[PART_COUNT];
    const points most = credit_by_tests(step, parts);
    const bool by_faults = is_by_faults(step) && !is_faultless(step);
    const points earned = by_faults ? sum_by_faults(step).earned
                          : sum_of_parts(parts) < most ? sum_of_parts(parts)
                                                       : most;
    step->rule_cost = step->code.broken.count > 0
                          ? earned * step->rule_share / WHOLE_SHARE
                          : 0;
    spread(earned - step->rule_cost, by_faults ? step->worth : parts,
           step->earned);
    step->earned[PART_OWN_TESTS] =
        own_tests_credit(&step->tests, step->worth[PART_OWN_TESTS]);
}

points earned_by_code(const step_score *step) {
    return sum_of_code_parts(step->earned) + step->rule_cost;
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
