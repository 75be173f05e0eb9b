#include "score/scorecard.h"

#include <string.h>

step_score *scorecard_add(scorecard *card, const rubric *rules,
                          const course_step *step) {
    step_score *const added = &card->steps[card->length++];
    *added = (step_score){.slip = rules->slip[step->index]};
    SET_STRING(added->stem, step->stem);
    memcpy(added->worth, rules->worth[step->index], sizeof added->worth);
    return added;
}

bool needs_search(const step_score *step) {
    return step->slip > 0 && step->code.state == STATE_FAILING &&
           !step->code.repair.was_searched;
}

bool is_repaired(const step_score *step) {
    return step->slip > 0 && step->code.repair.edit_count > 0;
}

const char *mistake_of(const step_score *step) {
    return step->code.is_unexplained && is_repaired(step)
               ? step->code.repair.mistake
               : step->code.mistake;
}

short_string mistake_id_of(const step_score *step) {
    return step->code.is_unexplained && is_repaired(step)
               ? repair_id(&step->code.repair)
               : string_of("%s", step->code.mistake_id);
}

code_sum sum_for_code(const step_score *step) {
    const code_assessment *const code = &step->code;
    code_sum sum = {.worth = sum_of_code_parts(step->worth)};
    for (step_part part = 0; part < PART_OWN_TESTS; part++) {
        sum.parts[part] = part_credit(code, part, step->worth[part]);
    }
    sum.by_tests = sum_of_code_parts(sum.parts);
    /* A rubric that gives memory no points forgives its faults. */
    const bool is_faultless =
        code->state == STATE_DONE ||
        (answers_are_right(code) && step->worth[PART_MEMORY] == 0);
    sum.most =
        is_faultless ? sum.worth : sum.worth * FAULTY_PERCENT / ALL_PERCENT;
    const points cost = step->slip * (points)code->repair.edit_count;
    sum.by_repair =
        is_repaired(step) && cost < sum.worth ? sum.worth - cost : 0;
    sum.earned = sum.by_tests < sum.most ? sum.by_tests : sum.most;
    sum.earned = sum.by_repair > sum.earned ? sum.by_repair : sum.earned;
    return sum;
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
    const code_sum sum = sum_for_code(step);
    spread(sum.earned, sum.earned > sum.by_tests ? step->worth : sum.parts,
           step->earned);
    step->earned[PART_OWN_TESTS] =
        own_tests_credit(&step->tests, step->worth[PART_OWN_TESTS]);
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
