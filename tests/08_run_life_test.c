// The tests of step 08, as an ordinary Check program. `make test` runs them.
// To run them by hand, type this at the top of the kit, and then ./a.out:
//   cc -Iinclude tests/08_run_life_test.c exercises/0[0-8]*.c harness/lists/*.c $(pkg-config --cflags --libs check)
#include "helpers.h"

/* How the two callbacks behave in one run. */
typedef struct {
    cell_list (*rule)(cell_list world);
    uint64_t stop_at;      /* the generation at which on_frame returns false */
    uint64_t failing_step; /* 2 makes the second step fail; 0 makes none */
} script;

/* run_life does not know the rules, so the tests make up simple ones. Each
 * returns the world after `world` as a new list. */
static cell_list glide(cell_list world);
static cell_list move_right(cell_list world);
static cell_list stand_still(cell_list world);
static cell_list die_out(cell_list world);

/* Runs `start` by `plan`. Asserts that run_life returns `expected` after that
 * many `frames`, and that `left` is then the world. */
static void check_run(cell_list start, script plan, bool expected,
                      uint64_t frames, cell_list left);

/* Examples */

START_TEST(the_fifth_frame_shows_the_glider_moved_by_one_and_one) {
    const script plan = {.rule = glide, .stop_at = 4};
    check_run(CELLS({2, 1}, {2, 2}, {0, 1}, {1, 2}, {2, 0}), plan, true, 5,
              CELLS({3, 2}, {3, 3}, {2, 3}, {1, 2}, {3, 1}));
}
END_TEST

/* Edges */

START_TEST(stopping_at_the_first_frame_leaves_the_world_as_given) {
    const script plan = {.rule = move_right, .stop_at = 0};
    check_run(BLINKER, plan, true, 1, BLINKER);
}
END_TEST

START_TEST(an_empty_world_is_shown_like_any_other) {
    script plan = {.rule = die_out, .stop_at = 2};
    check_run(NO_CELLS, plan, true, 3, NO_CELLS);
    plan.stop_at = 3;
    check_run(CELLS({0, 0}), plan, true, 4, NO_CELLS);
}
END_TEST

START_TEST(a_world_that_no_longer_changes_is_still_shown) {
    const script plan = {.rule = stand_still, .stop_at = 3};
    check_run(BLOCK, plan, true, 4, BLOCK);
}
END_TEST

START_TEST(the_step_is_whichever_function_was_passed) {
    const script plan = {.rule = move_right, .stop_at = 2};
    check_run(CELLS({0, 0}), plan, true, 3, CELLS({2, 0}));
}
END_TEST

START_TEST(a_world_may_lie_beyond_32_and_53_bits) {
    const script plan = {.rule = move_right, .stop_at = 2};
    for (size_t i = 0; i < COUNT_OF(far_places); i++) {
        const posn place = far_places[i];
        check_run(shifted(GLIDER, place), plan, true, 3,
                  shifted(GLIDER, posn_shift(place, (posn){2, 0})));
    }
}
END_TEST

START_TEST(a_failed_step_returns_false_and_leaves_the_last_world_shown) {
    const script plan = {.rule = move_right, .stop_at = 5, .failing_step = 2};
    check_run(CELLS({0, 0}), plan, false, 2, CELLS({1, 0}));
}
END_TEST

START_TEST(a_step_that_is_not_needed_cannot_fail_the_run) {
    const script plan = {.rule = move_right, .stop_at = 1, .failing_step = 2};
    check_run(CELLS({0, 0}), plan, true, 2, CELLS({1, 0}));
}
END_TEST

START_TEST(a_run_may_last_thousands_of_generations) {
    const script plan = {.rule = move_right, .stop_at = 2500};
    check_run(CELLS({0, 0}), plan, true, 2501, CELLS({2500, 0}));
}
END_TEST

/* How a call is checked */

/* In any order. `expected` has no duplicates. */
static bool same_cells(cell_list got, cell_list expected) {
    bool same =
        got.length == expected.length && (got.length == 0 || got.items != NULL);
    for (size_t i = 0; same && i < expected.length; i++) {
        same = cell_list_contains(&got, expected.items[i]);
    }
    return same;
}

static cell_list stand_still(cell_list world) {
    return exact_copy(world);
}

static cell_list die_out(cell_list world) {
    (void)world;
    return NO_CELLS;
}

static cell_list move_right(cell_list world) {
    return shifted(exact_copy(world), (posn){1, 0});
}

static cell_list glide(cell_list world) {
    const cell_list known[] = {
        CELLS({2, 1}, {2, 2}, {0, 1}, {1, 2}, {2, 0}),
        CELLS({1, 0}, {1, 2}, {2, 1}, {2, 2}, {3, 1}),
        CELLS({1, 2}, {2, 0}, {2, 2}, {3, 1}, {3, 2}),
        CELLS({1, 1}, {2, 2}, {2, 3}, {3, 1}, {3, 2}),
        CELLS({1, 2}, {2, 3}, {3, 1}, {3, 2}, {3, 3}),
        CELLS({2, 1}, {2, 3}, {3, 2}, {3, 3}, {4, 2}),
    };
    for (size_t i = 0; i + 1 < COUNT_OF(known); i++) {
        if (same_cells(world, known[i])) {
            return exact_copy(known[i + 1]);
        }
    }
    return NO_CELLS;
}

/* A step_fn is given no context, so the callbacks share this. */
static struct {
    script plan;
    uint64_t frames, steps; /* the calls so far */
    cell_list due;          /* what the next frame must show */
    bool has_stopped, has_failed;
} run;

/* The callbacks check as they go, so that a wrong loop comes to an end. They
 * run thousands of times, and Check records every assertion that passes, so
 * they call on it only to fail. */
static bool step(const cell_list *world, cell_list *out) {
    if (out == world) {
        ck_abort_msg(
            "step was given one list as both its input and its output");
    }
    if (out->items != NULL || out->length != 0 || out->capacity != 0) {
        ck_abort_msg("step was given an `out` that was not empty");
    }
    if (run.steps > run.plan.stop_at + 2) {
        ck_abort_msg("step was called far more often than on_frame");
    }
    run.steps++;
    if (run.steps == run.plan.failing_step) {
        /* If it stepped ahead, a frame is still owed. */
        run.has_failed = run.frames >= run.steps;
        *out = exact_copy(CELLS({99, 99})); /* half filled */
        return false;
    }
    *out = run.plan.rule(*world);
    return true;
}

static bool on_frame(const cell_list *world, uint64_t generation,
                     void *context) {
    if (context != &run) {
        ck_abort_msg("on_frame was not given `context`");
    }
    if (run.has_stopped || run.has_failed) {
        ck_abort_msg("the run went on after %s had returned false",
                     run.has_stopped ? "on_frame" : "step");
    }
    if (run.frames > 0 && run.steps == 0) {
        ck_abort_msg("a second frame came before any call of step");
    }
    if (generation != run.frames) {
        ck_abort_msg("generation %" PRIu64 " was given the number %" PRIu64,
                     run.frames, generation);
    }
    if (!same_cells(*world, run.due)) {
        ck_abort_msg("generation %" PRIu64 " should show [%s]", generation,
                     show(run.due).chars);
    }

    const cell_list following = run.plan.rule(run.due);
    cell_list_free(&run.due);
    run.due = following;
    run.frames++;
    run.has_stopped = generation == run.plan.stop_at;
    return !run.has_stopped;
}

static void check_run(cell_list start, script plan, bool expected,
                      uint64_t frames, cell_list left) {
    memset(&run, 0, sizeof run);
    run.plan = plan;
    run.due = exact_copy(start);
    cell_list world = exact_copy(start);

    const bool got = run_life(&world, step, on_frame, &run);

    ck_assert_msg(got == expected, "[%s]: it should return %s",
                  show(start).chars, expected ? "true" : "false");
    ck_assert_uint_eq(run.frames, frames);
    ck_assert_msg(same_cells(world, left), "[%s]: it should leave [%s]",
                  show(start).chars, show(left).chars);
    cell_list_free(&world);
    cell_list_free(&run.due);
}

int main(void) {
    TCase *const examples = tcase_create("examples");
    tcase_add_test(examples,
                   the_fifth_frame_shows_the_glider_moved_by_one_and_one);

    TCase *const edges = tcase_create("edges");
    tcase_add_test(edges,
                   stopping_at_the_first_frame_leaves_the_world_as_given);
    tcase_add_test(edges, an_empty_world_is_shown_like_any_other);
    tcase_add_test(edges, a_world_that_no_longer_changes_is_still_shown);
    tcase_add_test(edges, the_step_is_whichever_function_was_passed);
    tcase_add_test(edges, a_world_may_lie_beyond_32_and_53_bits);
    tcase_add_test(edges,
                   a_failed_step_returns_false_and_leaves_the_last_world_shown);
    tcase_add_test(edges, a_step_that_is_not_needed_cannot_fail_the_run);
    tcase_add_test(edges, a_run_may_last_thousands_of_generations);

    return run_suite("run_life", examples, edges);
}
