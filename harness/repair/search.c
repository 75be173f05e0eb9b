
#include "repair/proposals.h"
#include "repair/tester.h"

#include <stdlib.h>

/* The likeliest few come first and alone, as one of them usually does it. */
static const size_t batch_sizes[] = {24, 72, 128, 176};

enum {
    LARGEST_BATCH = 176,
    MOST_CONFIRMATIONS = 8,
    FIRST_EDITS_BUILT_ON = 4,
    SECOND_EDITS_EACH = 40,
};

typedef struct {
    tester trying;
    const verdict *failure;
    candidate original; /* how it fares without the sanitizers */
    candidate_list singles, doubles;
    live_code halfway; /* what the doubles are edits of */
    unsigned confirmations;
    const candidate *winner, *runner_up;
} search;

/* An edit at a line that the failure itself points to is likelier. */
static int cost_given(const edit *change, const finding *found) {
    enum { AT_THE_LINE = 15, NEAR_THE_LINE = 5, NEAR = 2 };
    int bonus = 0;
    for (size_t i = 0; i < PLACE_COUNT; i++) {
        const int line = (int)found->places[i].outer.number;
        const int inner = (int)found->places[i].inner.number;
        const int distance =
            abs(inner - (int)change->line) < abs(line - (int)change->line)
                ? abs(inner - (int)change->line)
                : abs(line - (int)change->line);
        const int earned = line == 0 || distance > NEAR ? 0
                           : distance == 0              ? AT_THE_LINE
                                                        : NEAR_THE_LINE;
        bonus = earned > bonus ? earned : bonus;
    }
    const problem what =
        found->underlying != PROBLEM_NONE ? found->underlying : found->what;
    const bool suits =
        (what == PROBLEM_LEAK && change->kind == EDIT_ADD_FREE) ||
        (what == PROBLEM_UNINITIALIZED && change->kind == EDIT_INITIALIZER) ||
        (what == PROBLEM_TOO_SLOW && change->kind == EDIT_ADD_UPDATE) ||
        ((found->allocation_failed || found->failing_allocation > 0) &&
         change->kind == EDIT_ADD_CHECK);
    return change->cost - bonus - (suits ? 2 * AT_THE_LINE : 0);
}

static void renumber(const tester *trying, source_line *place) {
    const unsigned line = flat_line(&trying->whole, place->file, place->number);
    place->number = line == 0 ? 0 : live_line(&trying->original, line);
}

static void rank(edit_list *edits, const finding *found) {
    for (size_t i = 0; i < edits->length; i++) {
        edits->items[i].cost = cost_given(&edits->items[i], found);
    }
    sort_edits(edits);
}

static size_t keep_passing(candidate **items, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        items[kept] = items[i];
        kept += items[i]->what == PROBLEM_NONE;
    }
    return kept;
}

static bool confirm(search *state, candidate *tried) {
    return !tester_is_spent(&state->trying) &&
           state->confirmations++ < MOST_CONFIRMATIONS &&
           tester_confirm(&state->trying, tried);
}

/* Code compiles four times as fast without the sanitizers, so they see only the
 * candidates that pass without them. */
static void try_batch(search *state, candidate *first, size_t count,
                      bool is_first) {
    tester *const trying = &state->trying;
    const unsigned test = state->failure->test_number;
    candidate *items[LARGEST_BATCH] = {NULL};
    for (size_t i = 0; i < count; i++) {
        items[i] = &first[i];
    }
    tester_run(trying, CHECKER_NONE, test, items, count,
               is_first ? &state->original : NULL);
    count = keep_passing(items, count);
    if (count > 1 && main_checker(trying->owner) == CHECKER_SANITIZERS &&
        (state->original.what == PROBLEM_NONE || count > 3)) {
        tester_run(trying, CHECKER_SANITIZERS, test, items, count, NULL);
        count = keep_passing(items, count);
    }
    size_t next = 0;
    for (; next < count && state->winner == NULL; next++) {
        state->winner = confirm(state, items[next]) ? items[next] : NULL;
    }
    while (next < count &&
           items[next]->change.line == state->winner->change.line) {
        next++;
    }
    /* A grade does not depend on it. */
    if (next < count && !trying->owner->options.grading &&
        state->doubles.length == 0 && confirm(state, items[next])) {
        state->runner_up = items[next];
    }
}

static bool goes_on(const search *state) {
    return state->winner == NULL && !tester_is_spent(&state->trying) &&
           state->confirmations < MOST_CONFIRMATIONS;
}

static void try_one_edit(search *state) {
    const live_code *const original = &state->trying.original;
    edit_list edits = tester_edits(&state->trying, original);
    finding found = state->failure->found;
    for (size_t i = 0; i < PLACE_COUNT; i++) {
        renumber(&state->trying, &found.places[i].inner);
        renumber(&state->trying, &found.places[i].outer);
    }
    rank(&edits, &found);
    candidate_list *const all = &state->singles;
    for (size_t round = 0; round < COUNT_OF(batch_sizes) &&
                           all->length < edits.length && goes_on(state);
         round++) {
        const size_t first = all->length;
        while (all->length < edits.length &&
               all->length - first < batch_sizes[round]) {
            candidates_add(all, original, &edits.items[all->length], 0);
        }
        try_batch(state, &all->items[first], all->length - first, round == 0);
    }
    edits_free(&edits);
}

/* The edit not yet built on that got furthest, if that is further than the file
 * got. While nothing compiles, the likeliest will have to do. */
static candidate *most_promising(const search *state) {
    const candidate *const original = &state->original;
    candidate *best = NULL;
    for (size_t i = 0; i < state->singles.length; i++) {
        candidate *const tried = &state->singles.items[i];
        const bool is_better = original->what == PROBLEM_COMPILE ||
                               tried->progress > original->progress ||
                               (tried->progress == original->progress &&
                                tried->what == PROBLEM_LEAK &&
                                tried->change.kind == EDIT_ADD_FREE);
        if (tried->parent == 0 && is_better &&
            (best == NULL || tried->progress > best->progress)) {
            best = tried;
        }
    }
    return best;
}

static void try_two_edits(search *state) {
    for (size_t round = 0; round < FIRST_EDITS_BUILT_ON && goes_on(state);
         round++) {
        candidate *const base = most_promising(state);
        if (base == NULL) {
            return;
        }
        base->parent = 1;
        live_free(&state->halfway);
        state->halfway = tester_reach(&state->trying, base);
        edit_list edits = tester_edits(&state->trying, &state->halfway);
        rank(&edits, &(finding){.what = base->what});
        /* The best first edit deserves the longest look. */
        const size_t wanted =
            round == 0 ? 3 * SECOND_EDITS_EACH : SECOND_EDITS_EACH;
        candidates_free(&state->doubles);
        for (size_t i = 0; i < edits.length && i < wanted; i++) {
            candidates_add(&state->doubles, &state->halfway, &edits.items[i],
                           (size_t)(base - state->singles.items));
        }
        edits_free(&edits);
        if (state->doubles.length > 0) {
            try_batch(state, state->doubles.items, state->doubles.length,
                      false);
        }
    }
}

static search_ending ending_of(const search *state) {
    const tester *const trying = &state->trying;
    if (tester_is_spent(trying)) {
        return SEARCH_COSTLY;
    }
    if (state->confirmations >= MOST_CONFIRMATIONS) {
        return SEARCH_CROWDED;
    }
    const bool fails_in_batch = trying->compiles && state->singles.length > 0 &&
                                state->original.what == PROBLEM_COMPILE &&
                                !prevents_running(state->failure->found.what);
    return fails_in_batch ? SEARCH_UNREADABLE : trying->ending;
}

static void add_to_repair(repair *to, const tester *trying,
                          const candidate *made, const candidate *first) {
    to->edits[to->edit_count++] = tester_show(trying, made, first);
    to->words_written += words_written(&made->from->code, &made->code);
}

static repair describe(const search *state) {
    const tester *const trying = &state->trying;
    const candidate *const winner = state->winner;
    repair made = {.trouble = trying->trouble};
    if (winner == NULL) {
        made.ending = ending_of(state);
        return made;
    }
    const candidate *const first = winner->from == &state->halfway
                                       ? &state->singles.items[winner->parent]
                                       : NULL;
    if (first != NULL) {
        add_to_repair(&made, trying, first, NULL);
    } else if (state->runner_up != NULL) {
        made.other_place = tester_show(trying, state->runner_up, NULL).place;
    }
    add_to_repair(&made, trying, winner, first);
    live_code repaired =
        live_read(&winner->code, trying->headers.chars, &trying->functions, "");
    made.words_in_all = words_that_run(&repaired.code, trying->headers.chars);
    live_free(&repaired);
    return made;
}

static search_ending reason_to_skip(const verdict *failure) {
    const problem what = failure->found.what;
    if (what == PROBLEM_COMPILER_STOPPED || what == PROBLEM_OVER_LIMIT ||
        what == PROBLEM_TOO_LARGE) {
        return SEARCH_COSTLY;
    }
    return what == PROBLEM_ASLEEP       ? SEARCH_MAY_WAIT
           : what == PROBLEM_UNLOADABLE ? SEARCH_UNREADABLE
           : failure->fails_when_large || failure->replay.large_size > 0
               ? SEARCH_WHEN_LARGE
               : SEARCH_WHOLE;
}

/* All that the search could run: this step, and whichever earlier one. */
static digest repair_key(const judge *self, const program_plan *plan) {
    digest key = suite_digest(self, plan->step);
    for (size_t i = 0; i <= plan->step->index; i++) {
        const course_step *const step = &self->all->steps[i];
        const bool is_own = step == plan->step || plan_takes_own(plan, step);
        const recipe part = step_recipe(self, step, is_own, FLAVOR_PLAIN);
        key = digest_number(key, recipe_digest(self, &part));
    }
    key = digest_bytes(key, &self->tools.checkers, sizeof self->tools.checkers);
    return digest_number(key, self->options.seed);
}

repair judge_repair(judge *self, const course_step *step) {
    const verdict *const failure = judge_step(self, step);
    const problem what = failure->found.what;
    if (failure->state != STATE_FAILING || what == PROBLEM_MISSING_FILE ||
        is_forbidden(what)) {
        return (repair){0};
    }
    repair made = {.ending = reason_to_skip(failure)};
    if (made.ending != SEARCH_WHOLE) {
        return made;
    }
    const program_plan plan = plan_alone(self, step);
    const digest key = self->options.grading ? 0 : repair_key(self, &plan);
    if (key != 0 && cache_load(CACHE_FOLDER, key, &made, sizeof made, NULL)) {
        return made;
    }
    search state = {tester_open(self, step), failure,
                    .original.what = PROBLEM_COMPILE};
    try_one_edit(&state);
    try_two_edits(&state);
    made = describe(&state);
    if (key != 0 && made.trouble.what == PROBLEM_NONE &&
        objects_are_current(self) && key == repair_key(self, &plan)) {
        cache_store(CACHE_FOLDER, key, &made, sizeof made, NULL);
    }
    candidates_free(&state.singles);
    candidates_free(&state.doubles);
    live_free(&state.halfway);
    tester_close(&state.trying);
    return made;
}
