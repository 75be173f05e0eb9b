#include "judge/parts.h"

#include <stdlib.h>
#include <string.h>

#define MAX_MISTAKES 64

/* Bit i stands for mistake i. */
typedef uint64_t mistake_set;

typedef struct {
    string_list files; /* the correct answers, and then the mistakes */
    size_t correct;
    string_list nudges;       /* one for each mistake */
    const string_list *slips; /* the texts of the last mistakes */
    /* Bit i stands for test i + 1. With none, every test may catch a mistake.
     */
    uint64_t counted_tests;
} answer_list;

static answer_list known_answers(const course_step *step,
                                 const string_list *slips) {
    answer_list known = {.slips = slips};
    string_list mistakes = {0};
    list_correct_answers(step, &known.files);
    known.correct = known.files.length;
    list_mistakes(step, &mistakes);
    for (size_t i = 0; i < mistakes.length &&
                       known.nudges.length + slips->length < MAX_MISTAKES;
         i++) {
        text nudge = {0};
        if (mistake_field(mistakes.items[i], "Nudge", &nudge)) {
            strings_add(&known.files, mistakes.items[i]);
            strings_add(&known.nudges, text_string(&nudge));
        }
        text_free(&nudge);
    }
    strings_free(&mistakes);
    for (size_t i = 0; i < slips->length; i++) {
        strings_add(&known.files, step_source(step, SOLUTIONS_FOLDER).chars);
        strings_add(
            &known.nudges,
            "A right answer with one slip put in gets past them. Do they check "
            "all that each function promises, at the edges too?");
    }
    return known;
}

static finding run_on(judge *self, program_plan plan, const answer_list *known,
                      size_t number, run_settings settings,
                      own_tests_verdict *score) {
    const size_t first_slip = known->files.length - known->slips->length;
    text slip = {0};
    plan = plan_on(plan, known->files.items[number]);
    if (number >= first_slip) {
        text_add(&slip, known->slips->items[number - first_slip]);
        plan.answer.code = &slip;
    }
    transcript run = plan_run(self, main_checker(self), &plan, settings);
    score->unregistered = unregistered_in(&run);
    transcript_free(&run);
    text_free(&slip);
    return run.found;
}

static finding run_counted_on(judge *self, const program_plan *plan,
                              const answer_list *known, size_t number,
                              own_tests_verdict *score) {
    run_settings settings = {.is_brief = true};
    if (known->counted_tests == 0 || number < known->correct) {
        return run_on(self, *plan, known, number, settings, score);
    }
    finding found = {0};
    for (uint64_t left = known->counted_tests;
         left != 0 && found.what == PROBLEM_NONE; left &= left - 1) {
        settings.first_test = settings.last_test =
            (unsigned)__builtin_ctzll(left) + 1;
        found = run_on(self, *plan, known, number, settings, score);
    }
    return found;
}

/* In an order that the tests cannot know. Otherwise they could tell the
 * mistakes from the rest by counting process numbers. */
static size_t *shuffled_numbers(size_t count, uint64_t seed) {
    size_t *const order = must_realloc(NULL, count, sizeof *order);
    for (size_t i = 0; i < count; i++) {
        const size_t other = (size_t)(random_next(&seed) % (i + 1));
        order[i] = other == i ? i : order[other];
        order[other] = i;
    }
    return order;
}

static void blame_tests(judge *self, const program_plan *plan,
                        const answer_list *known, size_t failed,
                        const finding *found, own_tests_verdict *score) {
    score->state = OWN_TESTS_WRONG;
    score->found = run_on(self, *plan, known, 0, (run_settings){0}, score);
    score->pass_reference = score->found.what == PROBLEM_NONE;
    if (score->pass_reference) {
        score->found =
            run_on(self, *plan, known, failed, (run_settings){0}, score);
    }
    score->found = score->found.what == PROBLEM_NONE ? *found : score->found;
}

/* A crash or a leak catches a mistake only for tests that also catch one by an
 * assertion. Otherwise merely calling the step would earn points. */
static mistake_set find_caught(judge *self, const program_plan *plan,
                               const answer_list *known,
                               own_tests_verdict *score) {
    size_t *const order =
        shuffled_numbers(known->files.length,
                         digest_string(self->options.seed, plan->step->stem));
    mistake_set caught = 0;
    bool asserts_something = false;
    for (size_t i = 0;
         i < known->files.length && score->state == OWN_TESTS_SCORED; i++) {
        const size_t number = order[i];
        const finding found = run_counted_on(self, plan, known, number, score);
        if (prevents_running(found.what) || is_our_fault(found.what)) {
            score->state = OWN_TESTS_BROKEN;
            score->found = found;
        } else if (number < known->correct) {
            if (found.what != PROBLEM_NONE) {
                blame_tests(self, plan, known, number, &found, score);
            }
        } else if (found.what != PROBLEM_NONE) {
            asserts_something |= found.what == PROBLEM_ASSERTION;
            caught |= (mistake_set)1 << (number - known->correct);
        }
    }
    free(order);
    score->state =
        is_our_fault(score->found.what) ? OWN_TESTS_UNJUDGED : score->state;
    return asserts_something && score->state == OWN_TESTS_SCORED ? caught : 0;
}

/* The same for every student, so it is worked out once. */
static mistake_set find_caught_by_starter(judge *self, const course_step *step,
                                          const answer_list *known,
                                          own_tests_verdict *score) {
    program_plan plan = plan_own_tests(self, step);
    plan.tests.file = step_own_tests(step, STUBS_FOLDER);
    plan.tests.is_students = false;
    digest key = digest_tree(self->fingerprint, plan.tests.file.chars);
    key = digest_number(key, main_checker(self));
    for (size_t i = 0; i < known->files.length; i++) {
        key = digest_tree(key, known->files.items[i]);
    }
    for (size_t i = 0; i < known->slips->length; i++) {
        key = digest_string(key, known->slips->items[i]);
    }
    mistake_set caught = 0;
    if (!cache_load(CACHE_FOLDER, key, &caught, sizeof caught, NULL) &&
        file_exists(plan.tests.file.chars)) {
        own_tests_verdict its = {.state = OWN_TESTS_SCORED};
        caught = find_caught(self, &plan, known, &its);
        if (its.state == OWN_TESTS_UNJUDGED) {
            *score = its;
        } else {
            cache_store(CACHE_FOLDER, key, &caught, sizeof caught, NULL);
        }
    }
    return caught;
}

static bool is_from_starter(const char *name, const text *starter,
                            const text *own) {
    const char *const start =
        strstr(text_string(starter), STRING("START_TEST(%s)", name));
    /* To its closing brace, since Check does not insist on END_TEST. */
    const char *end = start == NULL ? NULL : strchr(start, '{');
    for (int depth = 1; end != NULL && depth > 0;) {
        end = strpbrk(end + 1, "{}");
        depth += end != NULL && *end == '{' ? 1 : -1;
    }
    return end != NULL && memmem(text_string(own), own->length, start,
                                 (size_t)(end - start)) != NULL;
}

/* All but those that stand just as they did in the starter file. */
static uint64_t written_tests(judge *self, const program_plan *plan) {
    const program_plan listing =
        plan_on(*plan, step_source(plan->step, SOLUTIONS_FOLDER).chars);
    transcript run = plan_run(self, main_checker(self), &listing, NO_TESTS);
    text starter = source_read(step_own_tests(plan->step, STUBS_FOLDER).chars);
    text own = source_read(plan->tests.file.chars);
    uint64_t written = 0;
    for (unsigned i = 0; i < 64; i++) {
        const runtime_record *const planned =
            record_at(&run, RECORD_PLAN, i + 1);
        /* The one after the last keeps the set from being empty. */
        if (i <= records_of(&run, RECORD_PLAN) &&
            !is_from_starter(planned->field[PLAN_NAME], &starter, &own)) {
            written |= UINT64_C(1) << i;
        }
    }
    text_free(&own);
    text_free(&starter);
    transcript_free(&run);
    return written;
}

static void count_catches(judge *self, const program_plan *plan,
                          const string_list *slips, own_tests_verdict *score) {
    answer_list known = known_answers(plan->step, slips);
    mistake_set by_starter =
        find_caught_by_starter(self, plan->step, &known, score);
    if (slips->length > 0 &&
        (size_t)__builtin_popcountll(by_starter) == known.nudges.length) {
        known.counted_tests = written_tests(self, plan);
        by_starter = 0;
    }
    const mistake_set caught =
        files_match(plan->tests.file.chars,
                    step_own_tests(plan->step, STUBS_FOLDER).chars)
            ? by_starter
            : find_caught(self, plan, &known, score);
    for (size_t i = known.nudges.length; i-- > 0;) {
        const bool is_caught = (caught >> i & 1) != 0;
        const bool is_beyond = (by_starter >> i & 1) == 0;
        score->known++;
        score->caught += is_caught;
        score->known_beyond_starter += is_beyond;
        score->caught_beyond_starter += is_beyond && is_caught;
        if (!is_caught && score->state == OWN_TESTS_SCORED) {
            SET_STRING(score->nudge, known.nudges.items[i]);
        }
    }
    strings_free(&known.files);
    strings_free(&known.nudges);
}

own_tests_verdict judge_own_tests(judge *self, const course_step *step) {
    return judge_own_tests_with(self, step, &(string_list){0});
}

own_tests_verdict judge_own_tests_with(judge *self, const course_step *step,
                                       const string_list *slips) {
    const program_plan plan = plan_own_tests(self, step);
    own_tests_verdict score = {.state = OWN_TESTS_SCORED};
    if (!is_full_kit() ||
        !file_exists(step_source(step, SOLUTIONS_FOLDER).chars)) {
        score.state = OWN_TESTS_UNSCORED;
    } else if (!file_exists(plan.tests.file.chars)) {
        score.state = OWN_TESTS_MISSING;
        finding_set(&score.found, PROBLEM_MISSING_FILE,
                    base_name(plan.tests.file.chars), "");
    } else if (self->options.launch != NULL &&
               !self->tools.checkers.sanitizers) {
        /* A whole class must be judged by the same checkers. */
        score.state = OWN_TESTS_UNJUDGED;
        finding_set(&score.found, PROBLEM_TOOL_FAILED, "The sanitizers", "");
    } else {
        count_catches(self, &plan, slips, &score);
    }
    text_free(&self->log);
    return score;
}
