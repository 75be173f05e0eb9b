#include "subjects/08_run_life_subject.h"
#include "support/spec.h"

SPEC(EXAMPLE, the_fifth_frame_shows_the_glider_moved_by_one_and_one) {
    expect_answer(
        "true after frames 0 1 2 3 4, leaving [(1,2) (2,3) (3,1) (3,2) (3,3)]",
        .cells = CELLS({2, 1}, {2, 2}, {0, 1}, {1, 2}, {2, 0}), .count = 4);
}

SPEC(EDGE, stopping_at_the_first_frame_leaves_the_world_as_given) {
    expect_answer("true after frames 0, leaving [(0,0) (0,1) (0,2)]",
                  .cells = BLINKER, .count = 0);
}

SPEC(EDGE, an_empty_world_is_shown_like_any_other) {
    expect_answer("true after frames 0 1 2, leaving []", .cells = NO_CELLS,
                  .count = 2);
    expect_answer("true after frames 0 1 2 3, leaving []",
                  .cells = CELLS({0, 0}), .count = 3);
}

SPEC(EDGE, a_world_that_no_longer_changes_is_still_shown) {
    expect_right(.cells = BLOCK, .count = 3);
}

SPEC(EDGE, the_step_is_whichever_function_was_passed) {
    expect_answer("true after frames 0 1 2, leaving [(2,0)]",
                  .variant = BY_DRIFT, .cells = CELLS({0, 0}), .count = 2);
}

SPEC(EDGE, a_world_may_lie_beyond_32_and_53_bits) {
    for (size_t i = 0; i < far_places().length; i++) {
        expect_right(.cells = shifted(GLIDER, far_places().items[i]),
                     .count = 2);
    }
}

SPEC(EDGE, a_failed_step_returns_false_and_leaves_the_last_world_shown) {
    expect_answer("false after frames 0 1, leaving [(1,0)]",
                  .variant = BY_DRIFT, .cells = CELLS({0, 0}), .count = 5,
                  .other_count = 2);
}

SPEC(EDGE, a_step_that_is_not_needed_cannot_fail_the_run) {
    expect_answer("true after frames 0 1, leaving [(1,0)]", .variant = BY_DRIFT,
                  .cells = CELLS({0, 0}), .count = 1, .other_count = 2);
}

SPEC(RANDOM, random_runs_agree_with_the_model) {
    expect_right_at_random(100, 60);
}

SPEC(EDGE, a_run_may_last_thousands_of_generations) {
    expect_right(.variant = BY_DRIFT, .cells = CELLS({0, 0}), .count = 2500);
}

SPEC(ALLOCATION, any_step_may_be_the_one_that_runs_out_of_memory) {
    for (size_t failing = 1; failing <= 4; failing++) {
        expect_right(.cells = GLIDER, .count = 4, .other_count = failing);
    }
    expect_safe_without_memory(.cells = GLIDER, .count = 3);
}
