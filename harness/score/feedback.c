#include "score/scorecard.h"

#include "explain/explain.h"

#include <stdlib.h>
#include <string.h>

static void add_row(text *to, const step_score *step) {
    text_addf(to, "%-22s", step->stem);
    if (!was_judged(step)) {
        text_add(to, "  not judged, through no fault of yours\n");
        return;
    }
    for (step_part part = 0; part < PART_COUNT; part++) {
        text_addf(to, " %*s", (int)strlen(part_names[part]) + 1,
                  step->worth[part] == 0
                      ? "-"
                      : points_numeral(step->earned[part]).chars);
    }
    text_addf(to, " %6s of %s\n",
              points_numeral(sum_of_parts(step->earned)).chars,
              points_numeral(sum_of_parts(step->worth)).chars);
}

void add_step_table(text *to, const scorecard *card) {
    text_addf(to, "%-22s", "Step");
    for (step_part part = 0; part < PART_COUNT; part++) {
        text_addf(to, "  %s", part_names[part]);
    }
    text_add(to, "       points\n");
    for (size_t i = 0; i < card->length; i++) {
        add_row(to, &card->steps[i]);
    }
}

void add_score_table(text *to, const scorecard *card) {
    add_step_table(to, card);
    if (all_judged(card)) {
        text_addf(to, "\nTotal: %s of %s\n",
                  points_numeral(total_earned(card)).chars,
                  points_numeral(total_worth(card)).chars);
    } else {
        text_add(to, "\nThere is no total until every step has been judged.\n");
    }
}

static void add_own_tests_reason(text *to, const tests_assessment *tests) {
    if (tests->state == OWN_TESTS_SCORED) {
        text_addf(to, "catch %u of the %u mistakes that the starter misses",
                  tests->caught.passed, tests->caught.total);
    } else {
        text_add(to, tests->state == OWN_TESTS_MISSING ? "none written yet"
                     : tests->state == OWN_TESTS_WRONG
                         ? "they fail on a correct answer"
                         : "they could not be built");
    }
}

static void add_part(text *to, const step_score *step, step_part part) {
    text_addf(to, "%-9s %5s of %-5s ", part_names[part],
              points_numeral(step->earned[part]).chars,
              points_numeral(step->worth[part]).chars);
    if (part == PART_OWN_TESTS) {
        add_own_tests_reason(to, &step->tests);
    } else {
        add_part_reason(to, step, part);
    }
    text_add(to, "\n");
}

/* Why edits that would have earned points may have been missed, or NULL. */
static const char *gap_in_search(const step_score *step) {
    static const char *const reasons[SEARCH_ENDING_COUNT] = {
        [SEARCH_MAY_WAIT] = "the code sleeps, waits or starts a process",
        [SEARCH_TOO_LONG] = "the code that the step runs is too long",
        [SEARCH_UNREADABLE] = "edited copies of the code could not be built",
        [SEARCH_COSTLY] = "the code met limits of time or memory",
        [SEARCH_WHEN_LARGE] = "the code fails only on large inputs",
        [SEARCH_CROWDED] = "too many edits passed only the quick checks"};
    return is_by_faults(step) ? reasons[step->code.repair.ending] : NULL;
}

void flags_add(flag_list *to, const char *id, const char *words) {
    flag added;
    SET_STRING(added.id, id);
    SET_STRING(added.words, words);
    APPEND(to->items, to->length, added);
}

void flags_free(flag_list *owned) {
    free(owned->items);
    *owned = (flag_list){0};
}

void flag_estimate(flag_list *in, const step_score *step, bool is_decided) {
    static const char id[] = "estimated-mark";
    size_t kept = 0;
    for (size_t i = 0; i < in->length; i++) {
        const flag one = in->items[i];
        in->items[kept] = one;
        kept += strcmp(one.id, id) != 0 || !starts_with(one.words, step->stem);
    }
    in->length = kept;
    if (is_estimated(step) && !is_decided) {
        flags_add(in, id,
                  STRING("%s: Its points for code are an estimate, for the "
                         "staff to check.",
                         step->stem));
    }
}

void add_step_flags(flag_list *to, const step_score *step) {
    if (step->code.is_near_limit) {
        flags_add(to, "near-time-limit",
                  STRING("%s: " NEAR_LIMIT_WORDS, step->stem));
    }
    flag_estimate(to, step, false);
    if (gap_in_search(step) != NULL) {
        flags_add(to, "search-cut-short",
                  STRING("%s: Not all small edits were tried, as %s.",
                         step->stem, gap_in_search(step)));
    }
}

/* A result of release c0280ff may have earned more by its tests. */
static bool has_earned_by_faults(const step_score *step) {
    return is_by_faults(step) && step->code.state != STATE_DONE &&
           sum_by_faults(step).earned == earned_by_code(step);
}

static void add_counts(text *to, const step_score *step) {
    static const char *const names[] = {"examples", "edge cases",
                                        "random tests"};
    const answer_tallies *const tallies = &step->code.tallies;
    text counts = {0};
    for (step_part part = 0;
         part < (tallies->function_count > 0 ? PART_RANDOM : PART_MEMORY);
         part++) {
        const tally tests = part_tests(&step->code, part);
        const unsigned run = tests.total - part_not_run(&step->code, part);
        text_add_item(
            &counts, ", ",
            run == 0 ? ""
                     : STRING("%u of %u %s", tests.passed, run, names[part]));
    }
    const tally cases = cases_right(tallies);
    text_add_item(
        &counts, ", ",
        cases.total == 0 || step->code.groups[GROUP_RANDOM].total == 0
            ? ""
            : STRING("%u of %u random cases", cases.passed, cases.total));
    text_addf(to, "%-9s %5s of %-5s %s%s\n", "code",
              points_numeral(sum_of_code_parts(step->earned)).chars,
              points_numeral(sum_of_code_parts(step->worth)).chars,
              counts.length > 0 ? "right on " : "no test could be run",
              text_string(&counts));
    text_free(&counts);
}

static void add_rule_cost(text *to, const step_score *step) {
    text_add(to, "\n");
    add_broken_rules(to, &step->code.broken);
    text_addf(to, "That costs %s%% of what the code earns: %s - %s = %s.\n",
              points_numeral(step->rule_share).chars,
              points_numeral(earned_by_code(step)).chars,
              points_numeral(step->rule_cost).chars,
              points_numeral(sum_of_code_parts(step->earned)).chars);
}

void add_step_feedback(text *to, const step_score *step) {
    const bool breaks_rule = was_judged(step) && step->code.broken.count > 0;
    const bool by_faults = was_judged(step) && has_earned_by_faults(step);
    const bool is_one_sum =
        by_faults || (breaks_rule && step->code.state == STATE_DONE);
    if (!was_judged(step)) {
        text_add(to, "The grader or its machine failed here, not your code.\n");
    } else if (is_one_sum) {
        add_counts(to, step);
    }
    for (step_part part = is_one_sum ? PART_OWN_TESTS : 0;
         was_judged(step) && part < PART_COUNT; part++) {
        if (step->worth[part] > 0) {
            add_part(to, step, part);
        }
    }
    if (step->code.explanation[0] != '\0') {
        text_addf(to, "\n%s", step->code.explanation);
    } else if (step->code.state == STATE_TO_DO) {
        text_add(to, "\nThis step still has a TODO line.\n");
    }
    if (by_faults) {
        add_faults(to, step);
    } else if (was_judged(step)) {
        add_working(to, step);
    }
    if (breaks_rule) {
        add_rule_cost(to, step);
    }
    if (gap_in_search(step) != NULL) {
        text_addf(to,
                  "\nThe search for small edits that mend this step was "
                  "skipped or cut short:\n%s. If some would, tell your "
                  "instructor.\n",
                  gap_in_search(step));
    }
    if (step->worth[PART_OWN_TESTS] > 0 && step->tests.explanation[0] != '\0') {
        text_addf(to, "\nYour own tests: %s", step->tests.explanation);
    }
}

static void add_numbers(text *to, const char *label, const text *numbers) {
    if (numbers->length > 0) {
        text_addf(to, "\n%s:%s\n", label, numbers->chars);
    }
}

void add_lost_points(text *to, const scorecard *card) {
    text to_do = {0};
    text untested = {0};
    for (size_t i = 0; i < card->length; i++) {
        const step_score *const step = &card->steps[i];
        const points earned = sum_of_parts(step->earned);
        const bool has_no_tests = step->tests.state == OWN_TESTS_MISSING ||
                                  step->tests.state == OWN_TESTS_UNSCORED;
        if (was_judged(step) && earned == sum_of_parts(step->worth) &&
            step->code.broken.count == 0) {
            continue;
        }
        if (has_no_tests && step->code.state == STATE_TO_DO && earned == 0) {
            text_addf(&to_do, " %.2s", step->stem);
        } else if (has_no_tests && step->code.state == STATE_DONE &&
                   step->code.broken.count == 0) {
            text_addf(&untested, " %.2s", step->stem);
        } else {
            text_addf(to, "\n== %s ==\n", step->stem);
            add_step_feedback(to, step);
        }
    }
    add_numbers(to, "Missing or still to do", &to_do);
    add_numbers(to, "Done, but with no tests of your own", &untested);
    text_free(&to_do);
    text_free(&untested);
}
