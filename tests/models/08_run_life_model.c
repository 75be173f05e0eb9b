/* `cells` is the world, and `count` the generation at which on_frame says stop.
 * `other_count`, unless it is 0, is the generation that `step` fails to make.
 */
#include "life/testing.h"
#include "models/shared/inputs.h"

#include <inttypes.h>

/* input.variant */
enum {
    BY_LIFE,  /* `step` is Conway's rule */
    BY_DRIFT, /* `step` moves every cell one to the right */
};

static const diagnosis misconceptions[] = {
    {0},
    {"numbers-from-one", "The generations are numbered from 1. The world as "
                         "given is generation 0."},
    {"never-counts",
     "Every frame is given the number 0. Check that the number goes up between "
     "frames, and that nothing starts it afresh."},
    {"one-step-too-many", "It takes one more step after on_frame says stop. "
                          "*world must be the last generation shown."},
    {"false-on-stop", "It returns false when on_frame says stop. That is the "
                      "normal end; false is for a step that failed."},
    {"true-on-failure", "It returns true after a step has failed."},
    {"world-not-replaced", "The caller's world is never replaced. *world must "
                           "end as the last generation shown."},
    {"world-freed", "*world is left empty at the end, but the last generation "
                    "shown belongs to the caller."},
    {"stops-when-empty", "It stops when the world is empty. Only on_frame, or "
                         "a failed step, ends the run."},
    {"keeps-failed-step", "*world is replaced by the half-filled list of a "
                          "step that failed. Check the step's result first."},
    {"freed-on-failure", "*world is left empty when a step fails, but the last "
                         "generation shown belongs to the caller either way."},
    {"one-frame", "It stops after one frame, though on_frame says to go on. "
                  "Frames and steps must take turns until one returns false."},
};

static const diagnosis one_list_twice = {
    "one-list-twice",
    "`step` was given one list as both its input and its output. "
    "It needs a second, empty list to fill."};
static const diagnosis out_not_empty = {
    "out-not-empty",
    "`step` was given an `out` that was not empty. Each call of "
    "it needs a fresh {0} list."};
static const diagnosis context_lost = {
    "context-lost",
    "on_frame was not given `context`. Pass that pointer on as it is."};
static const diagnosis frame_after_stop = {
    "frame-after-stop",
    "on_frame was called again after it had returned false."};
static const diagnosis run_after_failure = {
    "run-after-failure", "The run went on after `step` had returned false."};
static const diagnosis step_not_called = {
    "step-not-called",
    "A second frame came before any call of `step`. Call on_frame once "
    "for each generation, and use the step that you are given."};
static const diagnosis first_frame_wrong = {
    "first-frame-wrong", "The first frame must show the world as given, before "
                         "any step."};
static const diagnosis frame_wrong = {
    "frame-wrong", "A frame did not show the world that follows the frame "
                   "before. Check what happens to the list between the two."};
static const diagnosis world_lost_on_failure = {
    "world-lost-on-failure",
    "When memory ran out, *world was not left as the last generation "
    "shown. Move the new list in; a copy can fail half-way."};

/* What a step that fails leaves in its `out`. */
static const posn half_filled = {99, 99};

/* A step_fn has no context, so what the callbacks see is kept here. */
static struct {
    const input *given;
    answer *got;
    void *context;   /* one byte, so that reading it as anything is caught */
    cell_span due;   /* the world that the next frame should show */
    cell_span shown; /* the one that the latest frame should have shown */
    size_t frames, steps;
    text numbers;
    bool is_over;
    model_footprint footprint;
} seen;

static cell_span following(const input *given, cell_span world) {
    return given->variant == BY_DRIFT ? shifted(world, (posn){1, 0})
                                      : model_next(world, CONWAY);
}

static void complain(const diagnosis *complaint) {
    if (seen.got->complaint == NULL) {
        seen.got->complaint = complaint;
    }
}

static bool step(const cell_list *world, cell_list *out) {
    if (out == world) {
        complain(&one_list_twice);
        return false;
    }
    if (out->items != NULL || out->length != 0 || out->capacity != 0) {
        complain(&out_not_empty);
        /* It may share the world's cells, so a free would hide the cause. */
        *out = (cell_list){0};
        return false;
    }
    if (seen.steps > seen.given->count + 2) {
        return false; /* Enough has gone wrong to report. */
    }
    if (++seen.steps == seen.given->other_count) {
        seen.is_over = seen.frames >= seen.steps;
        *out = give_cells((cell_span){&half_filled, 1});
        return false;
    }
    *out = give_cells(following(seen.given, span_of(world)));
    return true;
}

static bool same_cells(cell_span a, cell_span b) {
    return a.length == b.length &&
           (a.length == 0 || memcmp(sorted(a).items, sorted(b).items,
                                    a.length * sizeof(posn)) == 0);
}

static bool on_frame(const cell_list *world, uint64_t generation,
                     void *context) {
    if (seen.frames <= seen.given->count + 1) {
        text_addf(&seen.numbers, " %" PRIu64, generation);
    }
    if (context != seen.context) {
        complain(&context_lost);
    }
    if (seen.is_over) {
        complain(seen.frames > seen.given->count ? &frame_after_stop
                                                 : &run_after_failure);
        seen.frames++;
        return false;
    }
    if (seen.frames > 0 && seen.steps == 0) {
        complain(&step_not_called);
    }
    if (!same_cells(span_of(world), seen.due)) {
        complain(seen.frames == 0 ? &first_frame_wrong : &frame_wrong);
    }
    AUDIT_LIST(world);
    audit_round(&seen.footprint);
    seen.shown = seen.due;
    seen.due = following(seen.given, seen.due);
    seen.is_over = ++seen.frames > seen.given->count;
    return !seen.is_over;
}

static void describe(const input *given, text *call) {
    write_cells(call, "run_life(", given->cells);
    text_addf(call, ", %s, ...) where on_frame says stop at generation %zu",
              given->variant == BY_DRIFT ? "move_right" : "life", given->count);
    if (given->other_count > 0) {
        text_addf(call, " and the step to generation %zu fails",
                  given->other_count);
    }
}

static void answer_run(answer *to, bool returned, text *numbers,
                       cell_span left) {
    to->gave_up = !returned;
    answer_bool(to, returned);
    text_addf(to->words, " after frames%s, leaving ",
              numbers->length == 0 ? " (none)" : numbers->chars);
    answer_cells(to, left);
    text_free(numbers);
}

static void run(const input *given, answer *got) {
    memset(&seen, 0, sizeof seen);
    seen.given = given;
    seen.got = got;
    seen.context = arena_new(1, 1);
    seen.due = seen.shown = given->cells;
    cell_list world = give_cells(given->cells);
    call_begin();
    const bool returned = run_life(&world, step, on_frame, seen.context);
    call_end();
    const cell_span left = span_of(&world);
    if (allocation_failed() && !returned && !same_cells(left, seen.shown)) {
        complain(&world_lost_on_failure);
    }
    answer_run(got, returned, &seen.numbers, left);
    AUDIT_LIST(&world);
    cell_list_free(&world);
}

static void predict(const input *given, size_t nth, answer *expected) {
    const diagnosis belief = misconceptions[nth];
    const size_t wanted = believes(belief, "one-frame") ? 0 : given->count;
    const bool fails = given->other_count > 0 && given->other_count <= wanted;
    size_t last = fails ? given->other_count - 1 : wanted;
    bool returned = fails ? believes(belief, "true-on-failure")
                          : !believes(belief, "false-on-stop");
    text numbers = {0};
    cell_span left = given->cells;
    for (size_t frame = 0; frame <= last; frame++) {
        left = frame == 0 ? left : following(given, left);
        text_addf(&numbers, " %zu",
                  believes(belief, "never-counts")
                      ? 0
                      : frame + believes(belief, "numbers-from-one"));
        if (believes(belief, "stops-when-empty") && left.length == 0) {
            last = frame;
            returned = true;
        }
    }
    if (believes(belief, "one-step-too-many") && !fails) {
        returned = given->other_count != last + 1;
        left = returned ? following(given, left) : left;
    }
    if (believes(belief, "world-not-replaced")) {
        left = given->cells;
    } else if (believes(belief, fails ? "freed-on-failure" : "world-freed")) {
        left = NO_CELLS;
    } else if (believes(belief, "keeps-failed-step") && fails) {
        left = (cell_span){&half_filled, 1};
    }
    answer_run(expected, returned, &numbers, left);
}

static input *random_input(size_t size, unsigned variant) {
    (void)variant;
    input *const made = NEW_INPUT(.cells = random_world(size));
    made->count = random_below(6);
    made->other_count = random_below(3) == 0 ? 1 + random_below(6) : 0;
    made->variant = (unsigned)random_below(2);
    return made;
}

/* One frame, and no step. */
static void guess(const input *given, answer *guessed) {
    predict(&(input){.cells = given->cells}, 0, guessed);
}

const step_model the_model = {OF_WORLDS, USUAL_PARTS, .guess = guess,
                              .between_items = ", ",
                              .ideas = "world-not-replaced"};

SPEC(RANDOM, random_runs_agree_with_the_model) {
    expect_right_at_random(100, 60);
}

static input *long_run(size_t size) {
    return NEW_INPUT(.cells = rectangle(1, 1), .count = size,
                     .variant = BY_DRIFT);
}

SPEC(LARGE, a_long_run_needs_no_more_memory_than_a_short_one) {
    expect_right_when_large(long_run, 2500);
}

static input *large_world(size_t size) {
    return NEW_INPUT(.cells = rectangle(size, 1), .count = 2,
                     .variant = BY_DRIFT);
}

SPEC(LARGE, a_world_may_hold_thousands_of_cells) {
    expect_right_when_large(large_world, 5001);
}

SPEC(ALLOCATION, any_step_may_be_the_one_that_runs_out_of_memory) {
    for (size_t failing = 1; failing <= 4; failing++) {
        expect_right(.cells = GLIDER, .count = 4, .other_count = failing);
    }
    expect_safe_without_memory(.cells = GLIDER, .count = 3);
}
