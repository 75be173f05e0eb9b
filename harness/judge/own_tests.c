/* Scores a student's tests by the known mistakes that they catch. */
#include "course/mistakes.h"
#include "judge/examine.h"
#include "judge/internal.h"
#include "judge/outcome.h"

#include <string.h>

#define MAX_MISTAKES 64

/* Bit i stands for mistake i. */
typedef uint64_t mistake_set;

/* Runs the tests on one answer. Stacks are looked up only if `is_shown`. */
static verdict run_on(workshop *shop, assembly plan, const char *answer,
                      bool is_shown) {
    verdict result = {.state = STATE_DONE};
    program linked;
    plan.answer = answer;
    const flavor style = examine_flavor(shop);
    if (assembly_build(shop, &plan, style, &linked, &result)) {
        transcript run =
            program_run(shop, &linked, (run_plan){.is_brief = !is_shown});
        if (run.started ||
            program_control(shop, style, CHECKER_NONE, &result)) {
            outcome_read(shop, &linked, CHECKER_NONE, &run, &result);
        }
        transcript_free(&run);
    } else {
        examine_failed_build(shop, style, &result);
    }
    program_remove(&linked);
    return result;
}

static bool stop(own_tests_verdict *score, own_tests_state state,
                 const verdict *cause) {
    text detail = {0};
    if (cause->test[0] != '\0') {
        text_addf(&detail, "test:     %s\n", cause->test);
    }
    text_addf(&detail, "%s\n%s", cause->headline, cause->detail);
    score->state = cause->state == STATE_UNJUDGED ? OWN_TESTS_UNJUDGED : state;
    SET_STRING(score->detail, text_string(&detail));
    text_free(&detail);
    return false;
}

static bool pass_correct_answers(workshop *shop, const assembly *plan,
                                 own_tests_verdict *score) {
    string_list answers = {0};
    list_correct_answers(plan->step, &answers);
    bool ok = true;
    for (size_t i = 0; ok && i < answers.length; i++) {
        const verdict result = run_on(shop, *plan, answers.items[i], true);
        const bool is_broken =
            result.fault == FAULT_COMPILE || result.fault == FAULT_REFUSED;
        ok = result.state == STATE_DONE ||
             stop(score, is_broken ? OWN_TESTS_BROKEN : OWN_TESTS_WRONG,
                  &result);
        if (!ok && !is_broken) {
            SET_STRING(score->nudge,
                       i == 0 ? "Check what the test expects against the "
                                "contract, and that it frees its lists."
                              : "They pass on the reference but not on another "
                                "correct answer. Do they "
                                "expect something that the contract leaves "
                                "open, such as an order?");
        }
    }
    strings_free(&answers);
    return ok;
}

/* A crash or a leak catches a mistake only for tests that also catch one by an
 * assertion. Otherwise merely calling the step would earn points. */
static bool find_caught(workshop *shop, const assembly *plan,
                        const string_list *mistakes, mistake_set *caught,
                        own_tests_verdict *score) {
    bool asserts_something = false;
    for (size_t i = 0; i < mistakes->length; i++) {
        const verdict result = run_on(shop, *plan, mistakes->items[i], false);
        if (result.state == STATE_UNJUDGED) {
            return stop(score, OWN_TESTS_UNJUDGED, &result);
        }
        asserts_something |= result.fault == FAULT_WRONG_ANSWER;
        *caught |= (mistake_set)(result.state == STATE_FAILING) << i;
    }
    *caught = asserts_something ? *caught : 0;
    return true;
}

/* The same for every student, so it is worked out once. */
static bool find_caught_by_starter(judge *self, const course_step *step,
                                   const string_list *mistakes,
                                   mistake_set *caught,
                                   own_tests_verdict *score) {
    const path starter = step_own_tests(step, STUBS_FOLDER);
    digest key = digest_tree(self->shop.fingerprint, starter.chars);
    key = digest_number(key, examine_flavor(&self->shop));
    for (size_t i = 0; i < mistakes->length; i++) {
        key = digest_tree(key, mistakes->items[i]);
    }
    const path memo = cache_file(key, "caught");
    text stored = {0};
    bool ok = true;
    if (file_read(memo.chars, &stored) && stored.length == sizeof *caught) {
        memcpy(caught, stored.chars, sizeof *caught);
    } else if (file_exists(starter.chars)) {
        const assembly plan = {.step = step, .own_tests = starter.chars};
        ok = find_caught(&self->shop, &plan, mistakes, caught, score);
        if (ok) {
            file_write(memo.chars, caught, sizeof *caught);
        }
    }
    text_free(&stored);
    return ok;
}

static string_list catchable_mistakes(const course_step *step,
                                      string_list *nudges) {
    string_list all = {0};
    string_list catchable = {0};
    list_mistakes(step, &all);
    for (size_t i = 0; i < all.length && catchable.length < MAX_MISTAKES; i++) {
        text nudge = {0};
        if (mistake_field(all.items[i], "Nudge", &nudge)) {
            strings_add(&catchable, all.items[i]);
            strings_add(nudges, text_string(&nudge));
        }
        text_free(&nudge);
    }
    strings_free(&all);
    return catchable;
}

static void count_catches(judge *self, const assembly *plan,
                          own_tests_verdict *score) {
    string_list nudges = {0};
    string_list mistakes = catchable_mistakes(plan->step, &nudges);
    mistake_set by_starter = 0;
    mistake_set caught = 0;
    if (find_caught_by_starter(self, plan->step, &mistakes, &by_starter,
                               score)) {
        if (files_match(plan->own_tests,
                        step_own_tests(plan->step, STUBS_FOLDER).chars)) {
            caught = by_starter;
        } else if (pass_correct_answers(&self->shop, plan, score)) {
            find_caught(&self->shop, plan, &mistakes, &caught, score);
        }
    }
    for (size_t i = mistakes.length; i-- > 0;) {
        const bool is_caught =
            (caught >> i & 1) != 0 && score->state == OWN_TESTS_SCORED;
        const bool is_beyond = (by_starter >> i & 1) == 0;
        score->known++;
        score->caught += is_caught;
        score->known_beyond_starter += is_beyond;
        score->caught_beyond_starter += is_beyond && is_caught;
        if (!is_caught && score->state == OWN_TESTS_SCORED) {
            SET_STRING(score->nudge, nudges.items[i]);
        }
    }
    strings_free(&mistakes);
    strings_free(&nudges);
}

own_tests_verdict judge_own_tests(judge *self, const course_step *step) {
    const path tests = step_own_tests(step, self->shop.options.folder);
    const assembly plan = {
        .step = step, .own_tests = tests.chars, .tests_are_students = true};
    own_tests_verdict score = {.state = OWN_TESTS_SCORED};
    if (!file_exists(step_source(step, SOLUTIONS_FOLDER).chars)) {
        score.state = OWN_TESTS_UNSCORED;
        SET_STRING(score.detail,
                   "This copy of the kit has no solutions/, so there "
                   "are no known mistakes to try them on.");
    } else if (!file_exists(tests.chars)) {
        score.state = OWN_TESTS_MISSING;
        SET_STRING(score.detail,
                   path_of("There is no %s.", base_name(tests.chars)).chars);
    } else {
        count_catches(self, &plan, &score);
    }
    text_free(&self->shop.log);
    return score;
}
