#include "judge/constants.h"

/* How many tests of each group a constant answer passes. */
typedef struct {
    unsigned all[GROUP_COUNT], to_do[GROUP_COUNT];
} constant_passes;

/* It includes no header, so one shape serves functions of any parameters. */
static text constant_answer(const course_step *step, int value) {
    text code = {0};
    for (size_t i = 0; i < step->function_count; i++) {
        text_addf(&code, "long long %s(void) { return %d; }\n",
                  step->functions[i], value);
    }
    return code;
}

static void add_passes(const transcript *run, const test_set *to_do,
                       constant_passes *passes) {
    for (size_t i = 0; i < run->test_count; i++) {
        const planned_test *const test = &run->tests[i];
        passes->all[test->group] += test->passed;
        passes->to_do[test->group] +=
            test->passed && i < COUNT_OF(to_do->has) && to_do->has[i];
    }
}

static constant_passes run_constant(judge *self, program_plan plan, int value,
                                    const test_set *to_do, verdict *judged) {
    enum { MOST_STARTS = 40 };
    const checker under = main_checker(self);
    text code = constant_answer(plan.step, value);
    constant_passes passes = {0};
    verdict tried = {0};
    program built;
    plan.code = &code;
    bool goes_on =
        program_build(self, &plan, flavor_for(under), &built, &tried);
    run_settings settings = {.keeps_going = true, .is_brief = true};
    for (unsigned starts = 0; goes_on && starts < MOST_STARTS; starts++) {
        transcript run = server_run(self, under, &built, settings);
        add_passes(&run, to_do, &passes);
        tried.found = run.found;
        goes_on = !run.finished && run.last.test > 0 &&
                  run.found.what < PROBLEM_TOO_SLOW;
        settings.first_test = run.last.test + 1;
        transcript_free(&run);
    }
    if (is_our_fault(tried.found.what)) {
        judged->found = tried.found;
    }
    text_free(&code);
    return passes;
}

static unsigned sum_from(test_group first, const unsigned *by_group) {
    unsigned sum = 0;
    for (test_group group = first; group < GROUP_COUNT; group++) {
        sum += group == GROUP_ALLOCATION ? 0 : by_group[group];
    }
    return sum;
}

static void count_from(test_group first, const unsigned *totals,
                       const constant_passes *zero, const constant_passes *one,
                       function_tally *made) {
    const unsigned by_zero = sum_from(first, zero->all);
    const unsigned by_one = sum_from(first, one->all);
    made->cases = sum_from(first, totals);
    made->right = sum_from(first, made->tests_passed);
    made->trivial = by_zero > by_one ? by_zero : by_one;
}

void tally_against_constants(judge *self, const program_plan *plan,
                             const test_set *to_do, verdict *judged) {
    const constant_passes zero = run_constant(self, *plan, 0, to_do, judged);
    const constant_passes one = run_constant(self, *plan, 1, to_do, judged);
    function_tally made = {0};
    unsigned totals[GROUP_COUNT];
    for (size_t i = 0; i < GROUP_COUNT; i++) {
        totals[i] = judged->groups[i].total;
        made.tests_passed[i] = judged->groups[i].passed + zero.to_do[i];
    }
    /* The examples can be copied from the handout, so they are a last resort.
     */
    count_from(GROUP_EDGES, totals, &zero, &one, &made);
    if (made.trivial == made.cases) {
        count_from(GROUP_EXAMPLES, totals, &zero, &one, &made);
    }
    judged->tallies.functions[0] = made;
    judged->tallies.function_count = 1;
}
