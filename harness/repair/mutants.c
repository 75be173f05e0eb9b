#include "repair/tester.h"

#include <stdlib.h>
#include <string.h>

enum { BATCH = 64, MOST_FOR_A_STUDENT = 12, MOST_FOR_A_SUITE = 1024 };

/* Opens the tester, and breaks its code. The edits take turns by line, so that
 * no one line has them all. */
static candidate_list open_mutants(tester *trying, judge *self,
                                   const course_step *step, size_t most) {
    tester_open(trying, self, step, true);
    edit_list edits = tester_is_spent(trying)
                          ? (edit_list){0}
                          : tester_edits(trying, &trying->original);
    unsigned lines[MOST_FOR_A_SUITE] = {0};
    candidate_list mutants = {0};
    for (size_t round = SIZE_MAX; mutants.length != round;) {
        round = mutants.length;
        for (size_t i = 0; i < edits.length && mutants.length < most; i++) {
            edit *const slip = &edits.items[i];
            bool is_wanted = slip->is_plausible_slip;
            for (size_t k = round; k < mutants.length; k++) {
                is_wanted &= lines[k] != slip->line;
            }
            if (is_wanted) {
                change parts[COUNT_OF(slip->splices)];
                changes_of_edit(slip, &trying->live.code, parts);
                lines[mutants.length] = slip->line;
                candidates_add(&mutants, trying, (patch){0}, parts,
                               slip->splice_count);
                slip->is_plausible_slip = false;
            }
        }
    }
    edits_free(&edits);
    return mutants;
}

/* With these tests, however costly the last were. */
static void score_afresh(tester *trying, const candidate_list *mutants) {
    tester_forget_costs(trying);
    tester_score(trying, mutants, &trying->original);
}

/* Counts those that compile. Where the `verdict_counts`, one that the tests let
 * through may yet be caught by that. */
static void count_caught(tester *trying, const candidate_list *mutants,
                         bool verdict_counts, mutant_count *count) {
    score_afresh(trying, mutants);
    for (size_t i = 0;
         i < mutants->length && trying->trouble.what == PROBLEM_NONE; i++) {
        const candidate *const one = &mutants->items[i];
        unsigned escaped = count->tried - count->caught;
        if (one->fared.reached == LEVEL_PASSED &&
            (!verdict_counts ||
             tester_confirm(trying, one, true) == PROBLEM_NONE)) {
            APPEND(count->escaped, escaped,
                   tester_show(trying, &one->changes, 0));
        }
        count->tried += one->fared.reached != LEVEL_UNBUILT;
        count->caught = count->tried - escaped;
    }
    count->trouble = trying->trouble;
}

/* Moves those that fail in that way to `chosen`, while it has room. */
static void choose(const candidate_list *mutants, batch_failure wanted,
                   size_t most, candidate_list *chosen) {
    for (size_t i = 0; i < mutants->length && chosen->length < most; i++) {
        if (mutants->items[i].fared.failure == wanted) {
            APPEND(chosen->items, chosen->length,
                   candidate_take(&mutants->items[i]));
        }
    }
}

mutant_count judge_own_tests_on_mutants(judge *self, const course_step *step) {
    tester trying;
    candidate_list mutants = open_mutants(&trying, self, step, BATCH);
    score_afresh(&trying, &mutants);
    /* Wrong answers first: any call at all catches most crashes. */
    candidate_list chosen = {0};
    for (batch_failure how = FAILURE_WRONG; how <= FAILURE_CRASH; how++) {
        choose(&mutants, how, MOST_FOR_A_STUDENT, &chosen);
    }
    trying.plan = plan_own_tests(self, step);
    mutant_count count = {0};
    count_caught(&trying, &chosen, false, &count);
    candidates_free(&chosen);
    candidates_free(&mutants);
    tester_close(&trying);
    return count;
}

/* Adds the text of each, and its NUL. Returns any fault of the machine. */
static finding break_reference(judge *self, const course_step *step, text *to) {
    const char *const students = self->options.folder;
    self->options.folder = SOLUTIONS_FOLDER;
    tester trying;
    candidate_list mutants = open_mutants(&trying, self, step, BATCH);
    score_afresh(&trying, &mutants);
    candidate_list wrong = {0};
    choose(&mutants, FAILURE_WRONG, BATCH, &wrong);
    /* Those that the starter file lets through, or else any. */
    candidate_list chosen = {0};
    trying.plan.tests = (recipe){step_own_tests(step, STUBS_FOLDER),
                                 OBJECT_OWN_TESTS, .step = step};
    if (file_exists(trying.plan.tests.file.chars)) {
        score_afresh(&trying, &wrong);
        choose(&wrong, FAILURE_NONE, MOST_FOR_A_STUDENT, &chosen);
    }
    if (chosen.length == 0) {
        choose(&wrong, FAILURE_WRONG, MOST_FOR_A_STUDENT, &chosen);
    }
    self->options.folder = students;

    for (size_t i = 0; i < chosen.length; i++) {
        text_add_bytes(to, chosen.items[i].code.chars,
                       chosen.items[i].code.length + 1);
    }
    if (chosen.length == 0) {
        text constant = constant_answer(step, 0);
        text_add_bytes(to, constant.chars, constant.length + 1);
        text_free(&constant);
    }
    const finding trouble = trying.trouble;
    candidates_free(&chosen);
    candidates_free(&wrong);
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
    tester trying;
    candidate_list mutants =
        open_mutants(&trying, self, step, MOST_FOR_A_SUITE);
    mutant_count count = {.trouble = trying.trouble};
    for (size_t i = 0; i < mutants.length && count.trouble.what == PROBLEM_NONE;
         i += BATCH) {
        const size_t left = mutants.length - i;
        const candidate_list some = {&mutants.items[i],
                                     left < BATCH ? left : BATCH};
        count_caught(&trying, &some, true, &count);
    }
    candidates_free(&mutants);
    tester_close(&trying);
    return count;
}
