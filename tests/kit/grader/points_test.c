/* The arithmetic of handouts/scores.md, on made-up counts. */
#include "kit/kit.h"
#include "score/scorecard.h"

static step_score perfect_step(void) {
    return (step_score){.stem = "01_num_occurrences",
                        .code = {.state = STATE_DONE,
                                 .groups = {{2, 2}, {8, 8}, {1, 1}, {1, 1}},
                                 .is_tallied = true,
                                 .memory_clean = true},
                        .tests = {OWN_TESTS_SCORED, {4, 4}},
                        .worth = {100, 250, 350, 200, 100}};
}

/* The worked example of the handout. */
static step_score wrong_step(void) {
    step_score step = perfect_step();
    step.code.state = STATE_FAILING;
    step.code.groups[GROUP_EXAMPLES].passed = 0;
    step.code.groups[GROUP_EDGES].passed = 2;
    step.code.groups[GROUP_RANDOM].passed = 0;
    step.code.tallies = (answer_tallies){
        .functions = {{"num_occurrences", 240, 162, 0, 117, {0, 2}}},
        .function_count = 1};
    return step;
}

static points for_code(step_score step) {
    award_points(&step);
    for (step_part part = 0; part < PART_COUNT; part++) {
        ck_assert(step.earned[part] >= 0 &&
                  step.earned[part] <= step.worth[part]);
    }
    return sum_of_code_parts(step.earned);
}

KIT_TEST(a_wrong_answer_earns_by_its_cases_and_shows_the_sum) {
    step_score step = wrong_step();
    award_points(&step);
    static const points parts[] = {0, 45, 126, 144, 100};
    ck_assert_mem_eq(step.earned, parts, sizeof parts);
    text said = {0};
    add_step_feedback(&said, &step);
    assert_contains(said.chars, "2 of 8 tests pass; by weight, 1.44\n");
    assert_contains(said.chars, "(162 - 117) / (240 - 117) = 36%. Weight: 72%");
    assert_contains(said.chars, "0 + 0.45 + 1.26 + 1.44 = 3.15 of 9.\n");
    text_free(&said);
}

KIT_TEST(tests_earn_nothing_without_cases_beyond_the_trivial) {
    step_score step = wrong_step();
    step.code.groups[GROUP_EXAMPLES].passed = 2;
    step.code.tallies.functions[0].right = 117;
    ck_assert_int_eq(for_code(step), 0);
    step.code = (code_assessment){STATE_FAILING, .memory_clean = true};
    ck_assert_int_eq(for_code(step), 0);
}

KIT_TEST(each_leak_costs_more_and_a_fault_never_earns_all) {
    static const points by_leaks[] = {700, 800, 750, 700, 700};
    step_score step = perfect_step();
    ck_assert_int_eq(for_code(step), 900);
    step.code.state = STATE_FAILING;
    step.code.memory_clean = false;
    for (unsigned leaked = 0; leaked < COUNT_OF(by_leaks); leaked++) {
        step.code.tallies.leaked_blocks = leaked;
        ck_assert_int_eq(for_code(step), by_leaks[leaked]);
    }
    step.worth[PART_MEMORY] = 0;
    ck_assert_int_eq(for_code(step), 700);

    step = wrong_step();
    step.code.groups[GROUP_EXAMPLES].passed = 2;
    step.code.groups[GROUP_EDGES].passed = 8;
    step.code.tallies.functions[0].right = 240;
    ck_assert_int_eq(for_code(step), 810);
}

static step_score repaired_step(void) {
    step_score step = wrong_step();
    for (fault_price which = 0; which < PRICE_COUNT; which++) {
        step.prices[which] = usual_price(which, 180, 900);
    }
    step.code.repair = (repair){.extent = REPAIR_BY_FAULTS, .functions = 2};
    return step;
}

static void add_fault(repair *to, fault_kind kind, unsigned line,
                      bool is_borrowed) {
    to->faults[to->fault_count] = kind;
    repair_add(to, &(shown_edit){EDIT_OPERATOR, to->fault_count++, is_borrowed,
                                 .place = {"a.c", line, ""}, "old\n", "new\n"});
}

KIT_TEST(the_feedback_lists_each_fault_but_prints_nothing_borrowed) {
    step_score step = repaired_step();
    add_fault(&step.code.repair, FAULT_SYNTAX, 4, false);
    add_fault(&step.code.repair, FAULT_IDEA, 7, true);
    award_points(&step);
    text said = {0};
    add_step_feedback(&said, &step);
    assert_contains(said.chars, "syntax, which costs 0.9:\n  a.c:4 needs "
                                "another operator:\n    - old\n    + new\n");
    assert_contains(said.chars,
                    "idea, which costs 3.15:\n  a.c:7 needs another "
                    "operator.\nThe code earns 9 - 0.9 - 3.15 = 4.95.\n");
    ck_assert(!needs_marker(&step));
    step.code.repair.functions = 9;
    step.code.repair.unwritten = 2;
    add_faults(&said, &step);
    assert_contains(said.chars, "2 of the 9 functions are not written");
    text_free(&said);
}

KIT_TEST(only_a_real_attempt_earns_the_estimate_and_either_is_for_a_marker) {
    step_score step = repaired_step();
    for (repair_extent extent = REPAIR_NONE; extent <= REPAIR_LARGE; extent++) {
        step.code.repair.extent = extent;
        award_points(&step);
        /* Its share is between 20% and 50%. */
        const bool is_real = extent >= REPAIR_REWRITE;
        ck_assert_int_eq(sum_of_code_parts(step.earned), is_real ? 405 : 0);
        ck_assert(needs_marker(&step) && is_estimated(&step) == is_real);
    }
    step.code.repair.unwritten = 1;
    ck_assert_int_eq(for_code(step), 202);
    step.code.repair = (repair){.functions = 1};
    step.code.tallies.functions[0].right = 180;
    ck_assert_int_eq(for_code(step), 405);
}

KIT_LOOP_TEST(one_more_fault_never_earns_more_nor_costs_over_35_per_cent, 20) {
    uint64_t seed = (uint64_t)_i;
    step_score step = repaired_step();
    for (points before = 900; step.code.repair.fault_count < 6;
         before = for_code(step)) {
        add_fault(&step.code.repair, random_next(&seed) % FAULT_KIND_COUNT, 1,
                  false);
        ck_assert(for_code(step) <= before && before - for_code(step) <= 315);
    }
}

KIT_TEST(own_tests_earn_apart_from_the_code) {
    step_score step = wrong_step();
    step.tests.caught.passed = 1;
    award_points(&step);
    ck_assert_int_eq(step.earned[PART_OWN_TESTS], 25);
    step.tests.state = OWN_TESTS_WRONG;
    award_points(&step);
    ck_assert_int_eq(step.earned[PART_OWN_TESTS], 0);
}
