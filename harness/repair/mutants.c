
#include "repair/tester.h"

#include <string.h>

enum { BATCH = 64, MOST_FOR_A_STUDENT = 12, MOST_FOR_A_SUITE = 1024 };

/* The edits take turns by line, so that no one line has them all. */
static candidate_list make_mutants(tester *trying, size_t most) {
    edit_list edits = tester_edits(trying, &trying->original);
    candidate_list mutants = {0};
    for (size_t before = SIZE_MAX; mutants.length != before;) {
        const size_t round = before = mutants.length;
        for (size_t i = 0; i < edits.length && mutants.length < most; i++) {
            edit *const change = &edits.items[i];
            bool is_wanted = change->is_plausible_slip;
            for (size_t k = round; k < mutants.length; k++) {
                is_wanted &= mutants.items[k].change.line != change->line;
            }
            if (is_wanted) {
                candidates_add(&mutants, &trying->original, change, 0);
                change->is_plausible_slip = false;
            }
        }
    }
    edits_free(&edits);
    return mutants;
}

static void run_suite_on(tester *trying, candidate *first, size_t count) {
    candidate *items[BATCH] = {NULL};
    for (size_t i = 0; i < count; i++) {
        items[i] = &first[i];
    }
    tester_run(trying, main_checker(trying->owner), 0, items, count,
               &(candidate){0});
}

static void count_mutant(const tester *trying, const candidate *mutant,
                         bool is_caught, mutant_count *count) {
    const unsigned escaped = count->tried++ - count->caught;
    count->caught += is_caught;
    if (!is_caught) {
        count->escaped =
            must_realloc(count->escaped, escaped + 1, sizeof *count->escaped);
        count->escaped[escaped] = tester_show(trying, mutant, NULL);
    }
}

static size_t choose(candidate_list *mutants, bool wrong_answers,
                     candidate **chosen, size_t count) {
    for (size_t i = 0; i < mutants->length && count < MOST_FOR_A_STUDENT; i++) {
        const problem what = mutants->items[i].what;
        if (wrong_answers ? is_wrong_answer(what) : is_about_memory(what)) {
            chosen[count++] = &mutants->items[i];
        }
    }
    return count;
}

mutant_count judge_own_tests_on_mutants(judge *self, const course_step *step) {
    tester trying = tester_open(self, step);
    candidate_list mutants = make_mutants(&trying, BATCH);
    run_suite_on(&trying, mutants.items, mutants.length);
    /* Wrong answers first: any call at all catches most crashes. */
    candidate *chosen[MOST_FOR_A_STUDENT];
    const size_t length =
        choose(&mutants, false, chosen, choose(&mutants, true, chosen, 0));

    trying.plan = plan_own_tests(self, step);
    trying.costly_runs = 0;
    candidate original;
    tester_run(&trying, main_checker(self), 0, chosen, length, &original);
    mutant_count count = {.trouble = trying.trouble};
    for (size_t i = 0; i < length && original.what == PROBLEM_NONE; i++) {
        if (chosen[i]->what != PROBLEM_COMPILE) {
            count_mutant(&trying, chosen[i], chosen[i]->what != PROBLEM_NONE,
                         &count);
        }
    }
    candidates_free(&mutants);
    tester_close(&trying);
    return count;
}

/* Leaves as wrong only those that the starter file lets through, if any. */
static void pass_over_starters(tester *trying, candidate_list *mutants) {
    const course_step *const step = trying->plan.step;
    candidate copies[BATCH];
    trying->plan.tests = (recipe){step_own_tests(step, STUBS_FOLDER),
                                  OBJECT_OWN_TESTS, .step = step};
    if (!file_exists(trying->plan.tests.file.chars) || mutants->length == 0) {
        return;
    }
    memcpy(copies, mutants->items, mutants->length * sizeof *copies);
    trying->costly_runs = 0;
    run_suite_on(trying, copies, mutants->length);
    bool lets_any_through = false;
    for (size_t i = 0; i < mutants->length; i++) {
        lets_any_through |= copies[i].what == PROBLEM_NONE &&
                            is_wrong_answer(mutants->items[i].what);
    }
    for (size_t i = 0; lets_any_through && i < mutants->length; i++) {
        if (copies[i].what != PROBLEM_NONE) {
            mutants->items[i].what = PROBLEM_NONE;
        }
    }
}

/* Adds the text of each, and its NUL. Returns any fault of the machine. */
static finding break_reference(judge *self, const course_step *step, text *to) {
    const char *const students = self->options.folder;
    self->options.folder = SOLUTIONS_FOLDER;
    tester trying = tester_open(self, step);
    candidate_list mutants = make_mutants(&trying, BATCH);
    run_suite_on(&trying, mutants.items, mutants.length);
    pass_over_starters(&trying, &mutants);
    self->options.folder = students;

    candidate *chosen[MOST_FOR_A_STUDENT];
    const size_t wrong = choose(&mutants, true, chosen, 0);
    for (size_t i = 0; i < wrong; i++) {
        text_add_bytes(to, chosen[i]->code.chars, chosen[i]->code.length + 1);
    }
    if (wrong == 0) {
        text constant = constant_answer(step, 0);
        text_add_bytes(to, constant.chars, constant.length + 1);
        text_free(&constant);
    }
    const finding trouble = trying.trouble;
    candidates_free(&mutants);
    tester_close(&trying);
    return trouble;
}

own_tests_verdict score_own_tests(judge *self, const course_step *step) {
    own_tests_verdict score = judge_own_tests(self, step);
    if (score.state != OWN_TESTS_SCORED || score.known_beyond_starter > 0) {
        return score;
    }
    /* They are the same for every student, so they are made once. */
    const digest key = digest_number(
        digest_string(judge_fingerprint(self), step->stem), main_checker(self));
    text joined = {0};
    size_t length = 0;
    if (!cache_load(CACHE_FOLDER, key, &length, sizeof length, &joined)) {
        score.found = break_reference(self, step, &joined);
        if (score.found.what != PROBLEM_NONE) {
            score.state = OWN_TESTS_UNJUDGED;
            text_free(&joined);
            return score;
        }
        length = joined.length;
        cache_store(CACHE_FOLDER, key, &length, sizeof length, &joined);
    }
    string_list slips = {0};
    for (size_t at = 0; at < length; at += strlen(joined.chars + at) + 1) {
        strings_add(&slips, joined.chars + at);
    }
    score = judge_own_tests_with(self, step, &slips);
    strings_free(&slips);
    text_free(&joined);
    return score;
}

mutant_count judge_suite_on_mutants(judge *self, const course_step *step) {
    tester trying = tester_open(self, step);
    candidate_list mutants = make_mutants(&trying, MOST_FOR_A_SUITE);
    mutant_count count = {0};
    for (size_t i = 0;
         i < mutants.length && trying.trouble.what == PROBLEM_NONE; i++) {
        const candidate *const mutant = &mutants.items[i];
        trying.costly_runs = 0;
        if (i % BATCH == 0) {
            run_suite_on(&trying, &mutants.items[i],
                         mutants.length - i < BATCH ? mutants.length - i
                                                    : BATCH);
        }
        if (mutant->what != PROBLEM_COMPILE) {
            count_mutant(&trying, mutant,
                         mutant->what != PROBLEM_NONE ||
                             !tester_confirm(&trying, mutant),
                         &count);
        }
    }
    count.trouble = trying.trouble;
    candidates_free(&mutants);
    tester_close(&trying);
    return count;
}
