#include "score/scorecard.h"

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

void add_part_reason(text *to, const step_score *step, step_part part) {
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
            text_addf(to, "; by weight, %s", points_numeral(weighted).chars);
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

void add_working(text *to, const step_score *step) {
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
                      step->worth[part] > 0 ? points_numeral(parts[part]).chars
                                            : "");
    }
    text_addf(to, "By its tests, the code earns %s%s%s of %s.\n",
              text_string(&terms), sum > 0 ? " = " : "",
              points_numeral(sum).chars,
              points_numeral(sum_of_code_parts(step->worth)).chars);
    text_free(&terms);
    if (sum > most) {
        text_addf(to,
                  "Code with a fault earns at most %u%% that way: %s, which "
                  "the parts above share.\n",
                  FAULTY_PERCENT, points_numeral(most).chars);
    }
}
