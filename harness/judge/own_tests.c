#include "judge/parts.h"

#include <stdlib.h>
#include <string.h>

#define MAX_MISTAKES 64

/* Bit i stands for mistake i. */
typedef uint64_t mistake_set;

/* Some tests, and the answers that they are tried on. */
typedef struct {
    judge *owner;
    program_plan plan;
    string_list files; /* the correct answers, and then the mistakes */
    size_t correct;
    string_list nudges;       /* one for each mistake */
    const string_list *slips; /* the texts of the last mistakes */
    uint64_t counted_tests;   /* bit i for test i + 1; with none, all count */
    own_tests_verdict score;
} hunt;

static void list_answers(hunt *self) {
    const course_step *const step = self->plan.step;
    string_list mistakes = {0};
    list_correct_answers(step, &self->files);
    self->correct = self->files.length;
    list_mistakes(step, &mistakes);
    for (size_t i = 0; i < mistakes.length &&
                       self->nudges.length + self->slips->length < MAX_MISTAKES;
         i++) {
        text nudge = {0};
        if (mistake_field(mistakes.items[i], "Nudge", &nudge)) {
            strings_add(&self->files, mistakes.items[i]);
            strings_add(&self->nudges, text_string(&nudge));
        }
        text_free(&nudge);
    }
    strings_free(&mistakes);
    for (size_t i = 0; i < self->slips->length; i++) {
        strings_add(&self->files, step_source(step, SOLUTIONS_FOLDER).chars);
        strings_add(
            &self->nudges,
            "A right answer with one slip put in gets past them. Do they check "
            "all that each function promises, at the edges too?");
    }
}

static finding run_on(hunt *self, size_t number, run_settings settings) {
    const size_t first_slip = self->files.length - self->slips->length;
    program_plan plan = plan_on(self->plan, self->files.items[number]);
    text slip = {0};
    if (number >= first_slip) {
        text_add(&slip, self->slips->items[number - first_slip]);
        plan.answer.code = &slip;
    }
    transcript run =
        plan_run(self->owner, main_checker(self->owner), &plan, settings);
    self->score.unregistered = unregistered_in(&run);
    transcript_free(&run);
    text_free(&slip);
    return run.found;
}

static finding run_counted_on(hunt *self, size_t number) {
    run_settings settings = {.is_brief = true};
    if (self->counted_tests == 0 || number < self->correct) {
        return run_on(self, number, settings);
    }
    finding found = {0};
    for (uint64_t left = self->counted_tests;
         left != 0 && found.what == PROBLEM_NONE; left &= left - 1) {
        settings.first_test = settings.last_test =
            (unsigned)__builtin_ctzll(left) + 1;
        found = run_on(self, number, settings);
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

static void blame_tests(hunt *self, size_t failed, const finding *found) {
    own_tests_verdict *const score = &self->score;
    score->state = OWN_TESTS_WRONG;
    score->found = run_on(self, 0, (run_settings){0});
    score->pass_reference = score->found.what == PROBLEM_NONE;
    if (score->pass_reference) {
        hunt by_suite = *self;
        by_suite.plan = plan_alone(self->owner, self->plan.step);
        const problem its = run_on(&by_suite, failed, (run_settings){0}).what;
        score->found = run_on(self, failed, (run_settings){0});
        if (its != PROBLEM_NONE && !is_our_fault(its)) {
            finding_set(&score->found, PROBLEM_KIT_FILE,
                        self->files.items[failed],
                        "It is kept as correct, but fails the step's suite.");
        }
    }
    score->found = score->found.what == PROBLEM_NONE ? *found : score->found;
}

/* A crash or a leak catches a mistake only for tests that also catch one by an
 * assertion. Otherwise merely calling the step would earn points. */
static mistake_set find_caught(hunt *self) {
    own_tests_verdict *const score = &self->score;
    const size_t count = self->files.length;
    size_t *const order = shuffled_numbers(
        count, digest_string(self->owner->options.seed, self->plan.step->stem));
    mistake_set caught = 0;
    bool asserts_something = false;
    for (size_t i = 0; i < count && score->state == OWN_TESTS_SCORED; i++) {
        const finding found = run_counted_on(self, order[i]);
        if (prevents_running(found.what) || is_our_fault(found.what)) {
            score->state = OWN_TESTS_BROKEN;
            score->found = found;
        } else if (found.what != PROBLEM_NONE && order[i] >= self->correct) {
            asserts_something |= found.what == PROBLEM_ASSERTION;
            caught |= (mistake_set)1 << (order[i] - self->correct);
        } else if (found.what != PROBLEM_NONE) {
            blame_tests(self, order[i], &found);
        }
    }
    free(order);
    score->state =
        is_our_fault(score->found.what) ? OWN_TESTS_UNJUDGED : score->state;
    return asserts_something && score->state == OWN_TESTS_SCORED ? caught : 0;
}

/* The same for every student, so it is worked out once. */
static mistake_set find_caught_by_starter(hunt *self, const path *file) {
    hunt starter = *self;
    starter.plan.tests.file = *file;
    starter.plan.tests.is_students = false;
    digest key = digest_tree(self->owner->fingerprint, file->chars);
    key = digest_number(key, main_checker(self->owner));
    for (size_t i = 0; i < self->files.length; i++) {
        key = digest_tree(key, self->files.items[i]);
    }
    for (size_t i = 0; i < self->slips->length; i++) {
        key = digest_string(key, self->slips->items[i]);
    }
    mistake_set caught = 0;
    if (!cache_load(CACHE_FOLDER, key, &caught, sizeof caught, NULL) &&
        file_exists(file->chars)) {
        caught = find_caught(&starter);
        if (starter.score.state == OWN_TESTS_UNJUDGED) {
            self->score = starter.score;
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
    const program_plan listing = plan_on(*plan, NULL);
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

static void count_catches(hunt *self) {
    own_tests_verdict *const score = &self->score;
    const path starter = step_own_tests(self->plan.step, STUBS_FOLDER);
    list_answers(self);
    mistake_set by_starter = find_caught_by_starter(self, &starter);
    if (self->slips->length > 0 &&
        (size_t)__builtin_popcountll(by_starter) == self->nudges.length) {
        self->counted_tests = written_tests(self->owner, &self->plan);
        by_starter = 0;
    }
    const bool is_starter =
        files_match(self->plan.tests.file.chars, starter.chars);
    const mistake_set caught = is_starter ? by_starter : find_caught(self);
    for (size_t i = self->nudges.length; i-- > 0;) {
        const bool is_caught = (caught >> i & 1) != 0;
        const bool is_beyond = (by_starter >> i & 1) == 0;
        score->known++;
        score->caught += is_caught;
        score->known_beyond_starter += is_beyond;
        score->caught_beyond_starter += is_beyond && is_caught;
        if (!is_caught && score->state == OWN_TESTS_SCORED) {
            SET_STRING(score->nudge, self->nudges.items[i]);
        }
    }
    strings_free(&self->files);
    strings_free(&self->nudges);
}

own_tests_verdict judge_own_tests(judge *self, const course_step *step) {
    return judge_own_tests_with(self, step, &(string_list){0});
}

own_tests_verdict judge_own_tests_with(judge *self, const course_step *step,
                                       const string_list *slips) {
    hunt tests = {self, plan_own_tests(self, step), .slips = slips,
                  .score.state = OWN_TESTS_SCORED};
    const char *const file = tests.plan.tests.file.chars;
    own_tests_verdict *const score = &tests.score;
    if (!is_full_kit() ||
        !file_exists(step_source(step, SOLUTIONS_FOLDER).chars)) {
        score->state = OWN_TESTS_UNSCORED;
    } else if (!file_exists(file)) {
        score->state = OWN_TESTS_MISSING;
        finding_set(&score->found, PROBLEM_MISSING_FILE, base_name(file), "");
    } else if (self->options.launch != NULL &&
               !self->tools.checkers.sanitizers) {
        /* A whole class must be judged by the same checkers. */
        score->state = OWN_TESTS_UNJUDGED;
        finding_set(&score->found, PROBLEM_TOOL_FAILED, "The sanitizers", "");
    } else {
        count_catches(&tests);
    }
    text_free(&self->log);
    return *score;
}
