#include "score/scorecard.h"

unsigned function_share(const function_tally *of) {
    const unsigned all = CASE_RIGHT * of->cases;
    const unsigned trivial = CASE_RIGHT * of->trivial;
    if (!beats_trivial(of)) {
        return 0;
    }
    return halves_right(of) >= all
               ? ALL_PERCENT
               : ALL_PERCENT * (halves_right(of) - trivial) / (all - trivial);
}

unsigned function_weight(const function_tally *of) {
    const unsigned twice = 2 * function_share(of);
    return twice < ALL_PERCENT ? twice : ALL_PERCENT;
}

static unsigned sum_in_part(const unsigned by_group[GROUP_COUNT],
                            step_part part) {
    return part == PART_EXAMPLES ? by_group[GROUP_EXAMPLES]
           : part == PART_EDGES ? by_group[GROUP_EDGES] + by_group[GROUP_HIDDEN]
                                : by_group[GROUP_RANDOM];
}

tally part_tests(const code_assessment *code, step_part part) {
    unsigned passed[GROUP_COUNT];
    unsigned total[GROUP_COUNT];
    for (size_t i = 0; i < GROUP_COUNT; i++) {
        passed[i] = code->groups[i].passed;
        total[i] = code->groups[i].total;
    }
    return (tally){sum_in_part(passed, part), sum_in_part(total, part)};
}

unsigned part_not_run(const code_assessment *code, step_part part) {
    return sum_in_part(code->tallies.not_run, part);
}

bool answers_are_right(const code_assessment *code) {
    tally sum = {0};
    for (step_part part = PART_EXAMPLES; part <= PART_RANDOM; part++) {
        sum.passed += part_tests(code, part).passed;
        sum.total += part_tests(code, part).total;
    }
    return code->state == STATE_DONE ||
           (sum.total > 0 && sum.passed == sum.total &&
            !code->tallies.fails_when_large);
}

static unsigned mean_of(unsigned (*measure)(const function_tally *),
                        const code_assessment *code) {
    const unsigned count = code->tallies.function_count;
    if (answers_are_right(code)) {
        return ALL_PERCENT;
    }
    unsigned sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += measure(&code->tallies.functions[i]);
    }
    return count == 0 ? 0 : sum / count;
}

unsigned step_share(const code_assessment *code) {
    return mean_of(function_share, code);
}

unsigned step_weight(const code_assessment *code) {
    return mean_of(function_weight, code);
}

unsigned weighted_passes(const code_assessment *code, step_part part) {
    const unsigned passed = part_tests(code, part).passed;
    unsigned counted = 0;
    unsigned sum = 0;
    for (size_t i = 0;
         !answers_are_right(code) && i < code->tallies.function_count; i++) {
        const function_tally *const function = &code->tallies.functions[i];
        const unsigned its = sum_in_part(function->tests_passed, part);
        counted += its;
        sum += its * function_weight(function);
    }
    /* The model does not see which function the others call. */
    return sum + (passed > counted ? passed - counted : 0) * step_weight(code);
}

unsigned memory_kept(const code_assessment *code) {
    static const unsigned after_leaking[] = {0, 50, 25};
    const unsigned leaked = code->tallies.leaked_blocks;
    const unsigned kept = code->memory_clean ? ALL_PERCENT
                          : leaked < COUNT_OF(after_leaking)
                              ? after_leaking[leaked]
                              : 0;
    return code->tallies.mishandles_failure ? kept / 2 : kept;
}

points part_credit(const code_assessment *code, step_part part, points worth) {
    const tally tests = part_tests(code, part);
    if (part == PART_MEMORY) {
        /* Code that does nothing leaks nothing, so its weight matters too. */
        return worth * memory_kept(code) * step_weight(code) / ALL_PERCENT /
               ALL_PERCENT;
    }
    if (part == PART_RANDOM || tests.total == 0) {
        return worth * step_share(code) / ALL_PERCENT;
    }
    return worth * weighted_passes(code, part) / tests.total / ALL_PERCENT;
}
