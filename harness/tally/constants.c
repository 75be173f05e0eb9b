#include "tally/runs.h"

#include <stdlib.h>

/* No test has passed if the machine fails. */
static test_marks mark_constant(judge *self, program_plan plan, int value,
                                step_marks *marks) {
    /* It includes no header, so one shape serves any parameters. */
    text code = {0};
    for (size_t i = 0; i < plan.step->function_count; i++) {
        text_addf(&code, "long long %s(void) { return %d; }\n",
                  plan.step->functions[i], value);
    }
    plan.answer.code = &code;
    program built;
    verdict building = {0};
    test_marks tests = {0};
    if (program_build(self, &plan, flavor_for(main_checker(self)), &built,
                      &building)) {
        tests = mark_tests(self, &built, 0, marks);
    } else if (is_our_fault(building.found.what)) {
        marks->judged.found = building.found;
    }
    text_free(&code);
    return tests;
}

static bool has_passed(const test_marks *tests, unsigned index) {
    return index < tests->length && tests->items[index].passed;
}

static function_tally count_from(test_group first, const test_marks *tests,
                                 const test_marks *zero,
                                 const test_marks *one) {
    function_tally made = {0};
    unsigned by_zero = 0;
    unsigned by_one = 0;
    for (unsigned i = 0; i < tests->length; i++) {
        const test_mark *const test = &tests->items[i];
        const bool passed =
            test->passed || (test->met_todo && has_passed(zero, i));
        made.tests_passed[test->group] += passed;
        if (test->group >= first && test->group != GROUP_ALLOCATION) {
            made.cases++;
            made.right += passed;
            by_zero += has_passed(zero, i);
            by_one += has_passed(one, i);
        }
    }
    made.trivial = by_zero > by_one ? by_zero : by_one;
    return made;
}

void mark_against_constants(judge *self, const program_plan *plan,
                            const test_marks *tests, step_marks *marks) {
    const test_marks zero = mark_constant(self, *plan, 0, marks);
    const test_marks one = mark_constant(self, *plan, 1, marks);
    /* The examples can be copied from the handout, so they come last. */
    const function_tally edges = count_from(GROUP_EDGES, tests, &zero, &one);
    marks->tallies.functions[0] =
        edges.trivial < edges.cases
            ? edges
            : count_from(GROUP_EXAMPLES, tests, &zero, &one);
    marks->tallies.function_count = 1;
    free(zero.items);
    free(one.items);
}
