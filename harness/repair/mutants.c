#include "repair/tester.h"

#include <stdlib.h>
#include <string.h>

enum { BATCH = 64, MOST_FOR_A_STUDENT = 12, MOST_FOR_A_SUITE = 1024 };

static void add_mutant(candidate_list *to, tester *trying, const edit *slip) {
    change parts[COUNT_OF(slip->splices)];
    patch changes = {0};
    changes_of_edit(slip, &trying->live.code, parts);
    patch_add(&changes, &trying->base, parts, slip->splice_count);
    candidates_add(to, trying, &changes);
}

/* The edits take turns by line, so that no one line has them all. */
static candidate_list make_mutants(tester *trying, size_t most) {
    edit_list edits = tester_is_spent(trying)
                          ? (edit_list){0}
                          : tester_edits(trying, &trying->original);
    unsigned *const lines = must_realloc(NULL, most, sizeof *lines);
    candidate_list mutants = {0};
    for (size_t before = SIZE_MAX; mutants.length != before;) {
        const size_t round = before = mutants.length;
        for (size_t i = 0; i < edits.length && mutants.length < most; i++) {
            edit *const slip = &edits.items[i];
            bool is_wanted = slip->is_plausible_slip;
            for (size_t k = round; k < mutants.length; k++) {
                is_wanted &= lines[k] != slip->line;
            }
            if (is_wanted) {
                lines[mutants.length] = slip->line;
                add_mutant(&mutants, trying, slip);
                slip->is_plausible_slip = false;
            }
        }
    }
    free(lines);
    edits_free(&edits);
    return mutants;
}

/* With these tests, however costly the last were. */
static void score_afresh(tester *trying, const candidate_list *mutants) {
    tester_forget_costs(trying);
    tester_score(trying, mutants, &trying->original);
}

static void count_mutant(const tester *trying, const candidate *mutant,
                         bool is_caught, mutant_count *count) {
    unsigned escaped = count->tried++ - count->caught;
    count->caught += is_caught;
    if (!is_caught) {
        APPEND(count->escaped, escaped,
               tester_show(trying, &mutant->changes, 0));
    }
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
    tester_open(&trying, self, step, true);
    candidate_list mutants = make_mutants(&trying, BATCH);
    score_afresh(&trying, &mutants);
    /* Wrong answers first: any call at all catches most crashes. */
    candidate_list chosen = {0};
    for (batch_failure how = FAILURE_WRONG; how <= FAILURE_CRASH; how++) {
        choose(&mutants, how, MOST_FOR_A_STUDENT, &chosen);
    }
    trying.plan = plan_own_tests(self, step);
    score_afresh(&trying, &chosen);
    mutant_count count = {.trouble = trying.trouble};
    for (const candidate *one = chosen.items;
         one < chosen.items + chosen.length; one++) {
        if (one->fared.reached != LEVEL_UNBUILT) {
            count_mutant(&trying, one, one->fared.reached != LEVEL_PASSED,
                         &count);
        }
    }
    candidates_free(&chosen);
    candidates_free(&mutants);
    tester_close(&trying);
    return count;
}

/* Those of `wrong` that the starter file lets through, or else any. */
static candidate_list beyond_starter(tester *trying,
                                     const candidate_list *wrong) {
    const course_step *const step = trying->plan.step;
    candidate_list chosen = {0};
    trying->plan.tests = (recipe){step_own_tests(step, STUBS_FOLDER),
                                  OBJECT_OWN_TESTS, .step = step};
    if (file_exists(trying->plan.tests.file.chars)) {
        score_afresh(trying, wrong);
        choose(wrong, FAILURE_NONE, MOST_FOR_A_STUDENT, &chosen);
    }
    if (chosen.length == 0) {
        choose(wrong, FAILURE_WRONG, MOST_FOR_A_STUDENT, &chosen);
    }
    return chosen;
}

/* Adds the text of each, and its NUL. Returns any fault of the machine. */
static finding break_reference(judge *self, const course_step *step, text *to) {
    const char *const students = self->options.folder;
    self->options.folder = SOLUTIONS_FOLDER;
    tester trying;
    tester_open(&trying, self, step, true);
    candidate_list mutants = make_mutants(&trying, BATCH);
    score_afresh(&trying, &mutants);
    candidate_list wrong = {0};
    choose(&mutants, FAILURE_WRONG, BATCH, &wrong);
    candidate_list chosen = beyond_starter(&trying, &wrong);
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
    tester_open(&trying, self, step, true);
    candidate_list mutants = make_mutants(&trying, MOST_FOR_A_SUITE);
    mutant_count count = {0};
    for (size_t i = 0;
         i < mutants.length && trying.trouble.what == PROBLEM_NONE; i++) {
        const candidate *const mutant = &mutants.items[i];
        const size_t left = mutants.length - i;
        if (i % BATCH == 0) {
            score_afresh(&trying,
                         &(candidate_list){&mutants.items[i],
                                           left < BATCH ? left : BATCH});
        }
        if (mutant->fared.reached != LEVEL_UNBUILT) {
            count_mutant(&trying, mutant,
                         mutant->fared.reached != LEVEL_PASSED ||
                             tester_confirm(&trying, mutant, true) !=
                                 PROBLEM_NONE,
                         &count);
        }
    }
    count.trouble = trying.trouble;
    candidates_free(&mutants);
    tester_close(&trying);
    return count;
}
