/* The arithmetic of handouts/scores.md, on made-up counts. */
#include "kit/grader/support.h"

#include "score/scorecard.h"

static step_score perfect_step(void) {
    return (step_score){.stem = "01_num_occurrences",
                        .code = {.state = STATE_DONE,
                                 .groups = {{2, 2}, {8, 8}, {1, 1}, {1, 1}},
                                 .is_tallied = true,
                                 .memory_clean = true},
                        .tests = {OWN_TESTS_SCORED, {4, 4}},
                        .worth = {100, 250, 350, 200, 100},
                        .slip = 180};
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

KIT_TEST(a_repair_costs_a_slip_for_each_edit_but_never_lowers_a_grade) {
    step_score step = wrong_step();
    step.code.repair = (scored_repair){.was_searched = true, .edit_count = 1};
    ck_assert_int_eq(for_code(step), 720);
    step.code.repair.edit_count = 2;
    for (step.slip = 1; step.slip < 1000; step.slip++) {
        const points repaired = 900 - 2 * step.slip;
        ck_assert_int_eq(for_code(step), repaired > 315 ? repaired : 315);
    }
    step.slip = 0;
    ck_assert_int_eq(for_code(step), 315);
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

KIT_TEST(edits_that_write_the_answer_are_no_repair) {
    repair found = {1, .words_written = 2, .words_in_all = 6};
    ck_assert_uint_eq(scored_repair_of(&found).edit_count, 1);
    found.words_in_all--;
    ck_assert_uint_eq(scored_repair_of(&found).edit_count, 0);
    ck_assert(scored_repair_of(&found).was_searched);
}
