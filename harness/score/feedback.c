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
                  step->worth[part] == 0 ? "-" : POINTS(step->earned[part]));
    }
    text_addf(to, " %6s of %s\n", POINTS(sum_of_parts(step->earned)),
              POINTS(sum_of_parts(step->worth)));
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
        text_addf(to, "\nTotal: %s of %s\n", POINTS(total_earned(card)),
                  POINTS(total_worth(card)));
    } else {
        text_add(to, "\nThere is no total until every step has been judged.\n");
    }
}

static void add_memory_reason(text *to, const code_assessment *code) {
    const unsigned leaked = code->tallies.leaked_blocks;
    if (code->memory_clean) {
        text_add(to, "clean");
    } else if (leaked > 0) {
        text_addf(to, "a call leaks %u block%s", leaked, leaked > 1 ? "s" : "");
    } else {
        text_add(to, "not shown to be free of leaks and memory errors");
        return;
    }
    if (code->tallies.mishandles_failure) {
        text_add(to, ", but wrong when an allocation fails");
    }
    if (memory_kept(code) < ALL_PERCENT) {
        text_addf(to, ": %u%%", memory_kept(code));
    }
    if (code->is_tallied && step_weight(code) < ALL_PERCENT) {
        text_addf(to, ", at a weight of %u%%", step_weight(code));
    }
}

static void add_count(text *to, tally tests, unsigned not_run) {
    if (not_run == 0) {
        text_addf(to, "%u of %u tests pass", tests.passed, tests.total);
    } else if (not_run == tests.total) {
        text_addf(to, "none of the %u tests could be run", tests.total);
    } else {
        text_addf(to, "%u of %u tests pass, and %u more could not be run",
                  tests.passed, tests.total - not_run, not_run);
    }
}

/* The counts behind one of the parts for code, as part of a line. */
static void add_part_reason(text *to, const step_score *step, step_part part) {
    const code_assessment *const code = &step->code;
    const tally tests = part_tests(code, part);
    if (code->tallies.fails_when_large) {
        if (part != PART_MEMORY && tests.total > 0) {
            text_addf(to, "%u of %u tests get the right answer, but ",
                      tests.passed, tests.total);
        }
        text_add(to, "it fails on large inputs");
    } else if (part == PART_MEMORY) {
        add_memory_reason(to, code);
    } else if (tests.total == 0 && step_share(code) == 0) {
        text_add(to, "no tests of this kind were run");
    } else if (code->is_tallied &&
               (tests.total == 0 ||
                (part == PART_RANDOM && !answers_are_right(code)))) {
        text_addf(to, "the step's share is %u%%", step_share(code));
    } else {
        const unsigned weighted = weighted_passes(code, part);
        add_count(to, tests, part_not_run(code, part));
        if (code->is_tallied && weighted != ALL_PERCENT * tests.passed) {
            text_addf(to, "; by weight, %s", POINTS(weighted));
        }
    }
}

static void add_share(text *to, const function_tally *of, bool by_tests) {
    if (of->name[0] == '\0') {
        text_addf(to, "%u of %u counted tests pass; a constant answer gets %u",
                  of->right, of->cases, of->trivial);
    } else {
        text_addf(to, "%s: %u of %u %s", of->name, of->right, of->cases,
                  by_tests ? "counted tests pass" : "cases right");
        if (of->nearly > 0) {
            text_addf(to, " and %u nearly", of->nearly);
        }
        text_addf(to, "; a trivial answer gets %u", of->trivial);
    }
    text_add(to, ".\n  Share: ");
    if (beats_trivial(of)) {
        text_addf(to, "(%g - %u) / (%u - %u) = ",
                  (double)halves_right(of) / (double)CASE_RIGHT, of->trivial,
                  of->cases, of->trivial);
    }
    text_addf(to, "%u%%. Weight: %u%%.\n", function_share(of),
              function_weight(of));
}

/* For a step that is not done: each function's share, and the sum. */
static void add_working(text *to, const step_score *step) {
    const code_assessment *const code = &step->code;
    points parts[PART_COUNT];
    const points most = credit_by_tests(step, parts);
    const points sum = sum_of_parts(parts);
    const bool has_shares =
        code->tallies.function_count > 0 && !answers_are_right(code);
    if (!code->is_tallied || code->state == STATE_DONE || most == 0 ||
        (!has_shares && sum == 0)) {
        return;
    }
    text_add(to, "\n");
    for (size_t i = 0; has_shares && i < code->tallies.function_count; i++) {
        add_share(to, &code->tallies.functions[i],
                  code->groups[GROUP_RANDOM].total == 0);
    }
    text terms = {0};
    for (step_part part = 0; sum > 0 && part < PART_OWN_TESTS; part++) {
        text_add_item(&terms, " + ",
                      step->worth[part] > 0 ? POINTS(parts[part]) : "");
    }
    text_addf(to, "By its tests, the code earns %s%s%s of %s.\n",
              text_string(&terms), sum > 0 ? " = " : "", POINTS(sum),
              POINTS(sum_of_code_parts(step->worth)));
    text_free(&terms);
    if (sum > most) {
        text_addf(to,
                  "Code with a fault earns at most %u%% that way: %s, which "
                  "the parts above share.\n",
                  FAULTY_PERCENT, POINTS(most));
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
              POINTS(step->earned[part]), POINTS(step->worth[part]));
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
              POINTS(sum_of_code_parts(step->earned)),
              POINTS(sum_of_code_parts(step->worth)),
              counts.length > 0 ? "right on " : "no test could be run",
              text_string(&counts));
    text_free(&counts);
}

static void add_rule_cost(text *to, const step_score *step) {
    text_add(to, "\n");
    add_broken_rules(to, &step->code.broken);
    text_addf(to, "That costs %s%% of what the code earns: %s - %s = %s.\n",
              POINTS(step->rule_share), POINTS(earned_by_code(step)),
              POINTS(step->rule_cost), POINTS(sum_of_code_parts(step->earned)));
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
    if (to_do.length > 0) {
        text_addf(to, "\nMissing or still to do:%s\n", to_do.chars);
    }
    if (untested.length > 0) {
        text_addf(to, "\nDone, but with no tests of your own:%s\n",
                  untested.chars);
    }
    text_free(&to_do);
    text_free(&untested);
}
