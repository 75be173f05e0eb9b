/* Chains of small edits come first. Where none works, the grader makes the code
 * into the nearest right answer, and takes back what that does not need. */
#include "repair/search.h"

#include <stdlib.h>

/* With fewer, a file that is still to do is hardly more than its stub. */
enum { FEWEST_WORDS = 12 };

static void renumber(const tester *trying, source_line *place) {
    const unsigned line = flat_line(&trying->whole, place->file, place->number);
    place->number = line == 0 ? 0 : live_line(&trying->live, line);
}

/* The outermost braces around a line, or else all of the code. */
static byte_range body_around(const text *code, unsigned line) {
    const token_list tokens = tokens_read(text_string(code), code->length);
    byte_range body = {0, SIZE_MAX};
    for (size_t i = 0; body.start == 0 && i < tokens.length; i++) {
        const token *const open = &tokens.items[i];
        const token *const close = &tokens.items[open->partner];
        if (token_is(open, "{") && open->line <= line && line <= close->line) {
            body = (byte_range){open->offset, close->offset};
        }
    }
    free(tokens.items);
    return body;
}

/* Why no chain of edits can be tried, if none can. */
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

static chain_result search_from(move_context *context, const verdict *failure) {
    tester *const trying = context->trying;
    finding found = failure->found;
    for (size_t i = 0; i < PLACE_COUNT; i++) {
        renumber(trying, &found.places[i].inner);
        renumber(trying, &found.places[i].outer);
    }
    context->crashed_in =
        body_around(&trying->live.code, found.places[PLACE_USED].inner.number);
    const candidate *const original = &trying->original;
    if (found.what == PROBLEM_TO_DO && candidate_passes(trying, original) &&
        tester_confirm(trying, original, true) == PROBLEM_NONE) {
        return (chain_result){.best.fared = original->fared, .is_repair = true};
    }
    return search_chains(context, &found);
}

/* A large loan can pass before a few small edits are met. The student would
 * then earn less than their own `make grade` has shown. */
static void try_without_loans(move_context *context, const verdict *failure,
                              chain_result *best) {
    context->shuns_loans = true;
    context->trying->compiled = 0;
    tester_forget_costs(context->trying);
    chain_result own = search_from(context, failure);
    if (own.is_repair && extent_of(context, &own.best) == REPAIR_BY_FAULTS) {
        candidate_free(&best->best);
        *best = own;
    } else {
        candidate_free(&own.best);
    }
}

static void find_repair(tester *trying, const verdict *failure, repair *to) {
    move_context context = {trying, lenders_for(trying, &trying->live.code),
                            .effects = NULL};
    chain_result chain = {0};
    to->could_borrow = context.lenders.length > 0;
    context.is_attempt = looks_like_an_attempt(trying, &context.lenders);
    if (trying->original.fared.reached == LEVEL_UNBUILT &&
        !prevents_running(failure->found.what) && !tester_is_spent(trying)) {
        to->ending = SEARCH_UNREADABLE;
    }
    if (to->ending == SEARCH_WHOLE) {
        chain = search_from(&context, failure);
        if (!chain.is_repair) {
            to->ending = chain.is_crowded ? SEARCH_CROWDED : trying->ending;
        } else if (patch_has_loan(&chain.best.changes) &&
                   extent_of(&context, &chain.best) < REPAIR_BY_FAULTS) {
            try_without_loans(&context, failure, &chain);
        }
    }
    if (chain.is_repair) {
        describe_repair(&context, &chain.best, to);
    } else if (trying->owner->options.grading && context.is_attempt) {
        /* For a grade: any repair at all shows how much of the code it needs.
         * The right answers do not share what made the runs so far costly. */
        tester_forget_costs(trying);
        if (repair_from_lender(trying, &chain.best)) {
            describe_repair(&context, &chain.best, to);
        }
    }
    if (chain.other.length > 0) {
        to->other_place =
            tester_show(trying, &chain.other, chain.other.items->number).place;
    }
    candidate_free(&chain.best);
    lenders_free(&context.lenders);
    free(context.effects);
}

/* All that the search could run: this step, and whichever earlier one. */
static digest repair_key(const judge *self, const program_plan *plan) {
    digest key = digest_tree(suite_digest(self, plan->step), "harness/repair");
    for (size_t i = 0; i <= plan->step->index; i++) {
        const course_step *const step = &self->all->steps[i];
        const bool is_own = step == plan->step || plan_takes_own(plan, step);
        const recipe part = step_recipe(self, step, is_own, FLAVOR_PLAIN);
        key = digest_number(key, recipe_digest(self, &part));
    }
    key = digest_bytes(key, &self->tools.checkers, sizeof self->tools.checkers);
    key = digest_number(key, is_full_kit() && !self->options.borrows_nothing);
    return digest_number(key, self->options.seed);
}

static bool is_begun(const program_plan *plan) {
    text code = source_read(plan->answer.file.chars);
    text stub = source_read(step_source(plan->step, STUBS_FOLDER).chars);
    const bool has_words =
        words_written(text_string(&stub), text_string(&code)) >= FEWEST_WORDS;
    text_free(&stub);
    text_free(&code);
    return has_words;
}

repair judge_repair(judge *self, const course_step *step, finding *trouble) {
    const verdict *const failure = judge_step(self, step);
    const problem what = failure->found.what;
    const program_plan plan = plan_alone(self, step);
    repair made = {.was_searched = true,
                   .functions = (unsigned)step->function_count};
    trouble->what = PROBLEM_NONE;
    if (failure->state == STATE_TO_DO
            ? !self->options.grading || !is_begun(&plan)
            : failure->state != STATE_FAILING || what == PROBLEM_MISSING_FILE ||
                  is_forbidden(what)) {
        return made;
    }
    made.ending = reason_to_skip(failure);
    const digest key = self->options.grading ? 0 : repair_key(self, &plan);
    if ((made.ending != SEARCH_WHOLE &&
         (made.ending != SEARCH_WHEN_LARGE || key != 0)) ||
        (key != 0 && cache_load(CACHE_FOLDER, key, &made, sizeof made, NULL))) {
        return made;
    }
    tester trying;
    tester_open(&trying, self, step, false);
    if (tester_is_spent(&trying)) {
        made.ending = trying.ending;
    } else {
        find_repair(&trying, failure, &made);
    }
    *trouble = trying.trouble;
    if (key != 0 && trouble->what == PROBLEM_NONE &&
        objects_are_current(self) && key == repair_key(self, &plan)) {
        cache_store(CACHE_FOLDER, key, &made, sizeof made, NULL);
    }
    tester_close(&trying);
    return made;
}
