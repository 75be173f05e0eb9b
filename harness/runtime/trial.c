#include "runtime/tests.h"

/* What one test may spend under Valgrind, in the units of cost_of_items. */
#define LIGHT_BUDGET 30000

static size_t budget = SIZE_MAX; /* which is no limit */
static bool is_explaining;

void trial_start_test(const test_entry *entry, bool is_explained,
                      bool passes_costly) {
    enum { SEARCHED_INPUTS = 150, LARGEST_SEARCHED = 40 };
    const step_model *const step = entry->step;
    budget = passes_costly ? LIGHT_BUDGET : SIZE_MAX;
    is_explaining = is_explained;
    /* By name, so that a test's cases do not depend on which ran before it. */
    uint64_t seed = settings->seed;
    for (const char *at = entry->test->name; *at != '\0'; at++) {
        seed = seed * 31 + (unsigned char)*at;
    }
    random_seed(seed);
    if (is_explained && entry->in != NULL && step != NULL &&
        !step->sees_calls && step->random_input != NULL) {
        trial_run_random(step, SEARCHED_INPUTS, LARGEST_SEARCHED);
    }
}

static bool can_afford(const step_model *step, const model_input *given) {
    const size_t cost = budget == SIZE_MAX ? 0 : measures_of(step, given).cost;
    if (cost > budget) {
        return false;
    }
    budget -= cost;
    return true;
}

/* A line for each item of a list that is short enough to be shown whole. */
static text item_lines(const step_model *step, const model_answer *of) {
    text lines = {0};
    if (step->between_items != NULL && of->words->length < VALUE_SIZE &&
        starts_with(text_string(of->words), "[")) {
        string_list items = answer_items(step, of, VALUE_SIZE);
        text_add(&lines, "\n"); /* so that an empty list is still a list */
        for (size_t i = 0; i < items.length; i++) {
            text_addf(&lines, "%s\n", items.items[i]);
        }
        strings_free(&items);
    }
    return lines;
}

static void send_wrong(const step_model *step, const attempt *made,
                       diagnosis why) {
    const model_diagnosis *const said = why.misconception;
    text picture = {0};
    /* After a broken promise, the model may not have read the answer. */
    if (step->draw != NULL && !made->got.gave_up && !made->allocation_failed &&
        made->got.complaint == NULL) {
        step->draw(made->tried.given, &made->expected, &made->got, &picture);
    }
    text expected = item_lines(step, &made->expected);
    text got = item_lines(step, &made->got);
    channel_send(RECORD_WRONG, "%u|%d|%d|%s|%s|%s|%s|%s|%s|%s|%s", why.cause,
                 made->allocation_failed, made->got.gave_up,
                 text_string(&made->call), text_string(made->expected.words),
                 text_string(made->got.words), text_string(&picture),
                 said != NULL ? said->id : "",
                 said != NULL ? said->sentence : "", text_string(&expected),
                 text_string(&got));
    text_free(&expected);
    text_free(&got);
    text_free(&picture);
}

/* Every step from here on runs the student's code on new inputs, and may crash
 * or hang. So the judge gets each account as soon as we have it. */
static void explain(const step_model *step, const attempt *first) {
    const trial_case small = shrink_case(step, first->tried);
    attempt smallest = attempt_make(step, small, 0);
    if (!attempt_is_right(&smallest)) {
        send_wrong(step, &smallest, diagnose_at_once(step, first, &smallest));
        const diagnosis why = diagnose(step, first, &smallest);
        /* The judge takes a wrong answer to be about the latest call. */
        attempt again = attempt_make(step, small, 0);
        send_wrong(step, &smallest, why);
        attempt_free(&again);
    }
    attempt_free(&smallest);
}

/* Frees the attempt, and ends the test if it was wrong. */
static void judge_attempt(const step_model *step, attempt *made) {
    const bool is_right = attempt_is_right(made);
    if (is_right) {
        call_check_memory(true);
    } else {
        send_wrong(step, made, diagnose_plainly(made));
        if (is_explaining && !made->allocation_failed) {
            explain(step, made);
        }
    }
    attempt_free(made);
    if (!is_right) {
        test_fail();
    }
}

void trial_see(const step_model *step, const model_input *given) {
    if (!can_afford(step, given)) {
        test_cut_short();
    }
    if (is_explaining) {
        trial_run(step, given);
    }
    text call = {0};
    step->describe(given, &call);
    call_announce(text_string(&call), measures_of(step, given).size, 0);
    text_free(&call);
    if (call_is_in_focus()) {
        call_in_focus();
    }
}

static void run_case(const step_model *step, trial_case tried) {
    if (can_afford(step, tried.given)) {
        const size_t mark = arena_mark();
        attempt made = attempt_make(step, tried, 0);
        judge_attempt(step, &made);
        arena_release(mark);
    }
}

void trial_run(const step_model *step, const model_input *given) {
    run_case(step, (trial_case){.given = given});
}

static bool has_coped(const attempt *made) {
    return attempt_is_right(made) && allocations->blocks == 0;
}

/* Prints the stack of each failed allocation from the nth on that it does not
 * cope with, so that a report can name them all. */
static void trace_mishandled(const step_model *step, trial_case tried,
                             size_t nth) {
    enum { MOST_TRIED = 60 };
    for (bool has_failed = true; has_failed && nth < MOST_TRIED; nth++) {
        attempt made = attempt_make(step, tried, nth);
        has_failed = made.allocation_failed;
        if (has_failed && !has_coped(&made)) {
            attempt_free(&made);
            allocations_trace_refusal = true;
            made = attempt_make(step, tried, nth);
            allocations_trace_refusal = false;
        }
        attempt_free(&made);
    }
}

void trial_fail_allocations(const step_model *step, const model_input *given) {
    const trial_case tried = {.given = given};
    /* The last round is the one in which the step no longer needs an nth. */
    bool has_failed = true;
    for (size_t nth = 1; has_failed && can_afford(step, given); nth++) {
        const size_t mark = arena_mark();
        attempt made = attempt_make(step, tried, nth);
        has_failed = made.allocation_failed;
        if (has_failed && is_explaining && !call_has_leaked() &&
            !has_coped(&made)) {
            attempt_free(&made);
            trace_mishandled(step, tried, nth);
            made = attempt_make(step, tried, nth);
        }
        judge_attempt(step, &made);
        arena_release(mark);
    }
}

void trial_run_random(const step_model *step, size_t count, size_t largest) {
    for (size_t i = 1; i <= count; i++) {
        /* Mostly small, so that a crash tends to come on a readable input. */
        const size_t size = 1 + largest * i * i * i / (count * count * count);
        run_case(step, (trial_case){step->random_input(size, (unsigned)i),
                                    .has_spare_room = i % 3 == 0});
    }
}

void trial_grow(const step_model *step, model_input *(*make)(size_t size)) {
    enum { UNMEASURED_SIZE = 6 };
    const size_t asked = settings->growth_size;
    const size_t size = asked > 0 ? asked : UNMEASURED_SIZE;
    trial_run(step, make(size));
    trial_run(step, make(size * GROWTH_FACTOR));
}

void trial_large(const step_model *step, model_input *(*make)(size_t size),
                 size_t size) {
    const size_t asked = settings->large_size;
    /* Here a search's candidates would meet the limit of time before that of
     * work. The few that pass all else come back for a whole verdict. */
    const bool is_spared = settings->is_light || settings->batch.first > 0;
    if (!is_spared && (asked == 0 || asked > size)) {
        trial_run(step, make(asked > 0 ? asked : size));
    }
}
