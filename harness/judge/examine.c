#include "judge/examine.h"

#include "judge/finding.h"
#include "judge/growth.h"
#include "judge/outcome.h"

#include <string.h>

/* What the runs of the whole suite came to. */
typedef struct {
    bool has_growth_tests;
    bool memory_faults;
} suite_summary;

flavor examine_flavor(const workshop *shop) {
    return shop->tools.has_sanitizers ? FLAVOR_SANITIZED : FLAVOR_PLAIN;
}

/* Returns false if the fault lies with the machine. */
static bool clear_the_machine(workshop *shop, flavor style, checker under,
                              verdict *result) {
    if (program_control(shop, style, under, result)) {
        return true;
    }
    shop->tools.has_valgrind &= under == CHECKER_NONE;
    shop->tools.has_sanitizers &= style != FLAVOR_SANITIZED;
    return false;
}

void examine_failed_build(workshop *shop, flavor style, verdict *result) {
    /* An error at a line of the student's needs no second opinion. */
    const bool has_line = strstr(result->detail, ": error: ") != NULL &&
                          strstr(result->detail, ".c:") != NULL;
    if (result->state == STATE_UNJUDGED ||
        (result->fault == FAULT_COMPILE && !has_line)) {
        clear_the_machine(shop, style, CHECKER_NONE, result);
    }
}

static bool build(workshop *shop, const assembly *plan, flavor style,
                  program *linked, verdict *result) {
    const bool ok = assembly_build(shop, plan, style, linked, result);
    if (!ok) {
        examine_failed_build(shop, style, result);
    }
    return ok;
}

static bool read_run(workshop *shop, const program *linked, checker under,
                     const transcript *run, verdict *result) {
    if (!run->greeted &&
        strstr(text_string(&run->process.errors), "DEADLYSIGNAL")) {
        /* Some kernels do this to ASan at random, so a control proves nothing.
         */
        shop->tools.has_sanitizers = false;
        return verdict_give_up(result, "The sanitizers cannot start.", "");
    }
    return (run->started ||
            clear_the_machine(shop, linked->style, under, result)) &&
           outcome_read(shop, linked, under, run, result);
}

static void keep_prints(workshop *shop, const text *output, verdict *result) {
    text clean = {0};
    text_add_printable(&clean, output->chars,
                       output->length < sizeof result->prints
                           ? output->length
                           : sizeof result->prints);
    SET_STRING(result->prints, text_string(&clean));
    workshop_log(shop, "what your code printed", output);
    text_free(&clean);
}

/* The prints worth seeing are those of the failing call, so make it again. */
static void show_prints(workshop *shop, const program *linked,
                        const transcript *run, verdict *result) {
    if (shop->options.grading || run->process.output.length == 0) {
        return;
    }
    if (result->call == 0 || run->call_count == 1) {
        keep_prints(shop, &run->process.output, result);
    } else {
        transcript replay = program_run(
            shop, linked,
            (run_plan){
                .is_brief = true,
                .settings = {
                    [SETTING_EXPLAIN] = true, [SETTING_FOCUS] = result->call}});
        keep_prints(shop, &replay.process.output, result);
        transcript_free(&replay);
    }
}

static bool is_about_memory(fault_kind fault) {
    return fault == FAULT_LEAK || fault == FAULT_MEMORY || fault == FAULT_CRASH;
}

static void count_passes(const transcript *run, bool is_first,
                         suite_summary *summary, verdict *result) {
    for (size_t i = 0; i < run->test_count; i++) {
        result->groups[run->tests[i].group].total += is_first;
        result->groups[run->tests[i].group].passed += run->tests[i].passed;
        summary->has_growth_tests |= run->tests[i].measures_growth;
    }
    summary->memory_faults |= run->has_leaked || !run->finished;
}

/* When grading, starts the program again after each test that killed it. */
static void run_remaining(workshop *shop, const program *linked,
                          const transcript *first, suite_summary *summary,
                          verdict *result) {
    enum { MOST_RESTARTS = 40, COST_OF_A_RUNAWAY = 20 };
    unsigned spent = result->fault == FAULT_RUNAWAY ? COST_OF_A_RUNAWAY : 0;
    unsigned reached =
        first->finished || first->todo.length > 0 ? 0 : first->last.test;
    while (reached > 0 && reached < first->test_count &&
           spent < MOST_RESTARTS) {
        transcript run = program_run(
            shop, linked,
            (run_plan){.is_brief = true,
                       .settings = {[SETTING_FIRST_TEST] = reached + 1,
                                    [SETTING_KEEP_GOING] = true}});
        verdict its = {0};
        read_run(shop, linked, CHECKER_NONE, &run, &its);
        count_passes(&run, false, summary, result);
        spent += its.fault == FAULT_RUNAWAY ? COST_OF_A_RUNAWAY : 1;
        reached = run.finished || run.todo.length > 0 ? 0 : run.last.test;
        transcript_free(&run);
        if (its.state == STATE_UNJUDGED) {
            verdict_give_up(result, its.headline, its.detail);
            return;
        }
    }
}

static bool passed_every_test(const verdict *result) {
    unsigned total = 0;
    unsigned passed = 0;
    for (size_t i = 0; i < GROUP_COUNT; i++) {
        total += result->groups[i].total;
        passed += result->groups[i].passed;
    }
    return total > 0 && passed == total;
}

static void run_suite(workshop *shop, const assembly *plan,
                      const program *linked, suite_summary *summary,
                      verdict *result) {
    const bool grading = shop->options.grading;
    transcript run = program_run(
        shop, linked,
        (run_plan){
            .settings = {
                [SETTING_EXPLAIN] = true, [SETTING_KEEP_GOING] = grading}});
    const bool ok = read_run(shop, linked, CHECKER_NONE, &run, result);
    count_passes(&run, true, summary, result);
    if (ok && plan->own_tests == NULL && !passed_every_test(result)) {
        verdict_give_up(result,
                        "The suite has no tests, or did not run them all.",
                        "Are any CK_ variables set in the environment?");
    } else if (ok) {
        result->state = STATE_DONE;
    } else if (grading && result->state == STATE_FAILING) {
        run_remaining(shop, linked, &run, summary, result);
    }
    show_prints(shop, linked, &run, result);
    transcript_free(&run);
}

/* A later run's fault stands if it is the first, or outranks the first. */
static void merge(const verdict *later, verdict *result) {
    const bool forfeits =
        later->fault == FAULT_REFUSED || later->fault == FAULT_GROWTH;
    if (result->state == STATE_DONE || later->state == STATE_UNJUDGED ||
        forfeits) {
        *result = *later;
    }
    for (size_t i = 0; forfeits && i < GROUP_COUNT; i++) {
        result->groups[i].passed = 0;
    }
    result->memory_clean &= !forfeits;
}

static void run_valgrind(workshop *shop, const assembly *plan,
                         const suite_summary *summary, verdict *result) {
    program linked;
    verdict later = *result;
    const bool is_built = build(shop, plan, FLAVOR_PLAIN, &linked, &later);
    if (is_built) {
        transcript run =
            program_run(shop, &linked,
                        (run_plan){.under = CHECKER_MEMCHECK,
                                   .settings = {[SETTING_LIGHT] = true,
                                                [SETTING_KEEP_GOING] =
                                                    shop->options.grading}});
        if (!read_run(shop, &linked, CHECKER_MEMCHECK, &run, &later)) {
            const finding found = valgrind_error(
                text_string(&run.process.errors), &linked.student_sources);
            later.is_from_valgrind = true;
            later.memory_clean &=
                run.finished && !run.has_leaked && found.what == PROBLEM_NONE;
            result->memory_clean = later.memory_clean;
            merge(&later, result);
        }
        transcript_free(&run);
    } else {
        later.memory_clean = result->memory_clean = false;
        merge(&later, result);
    }
    later = *result;
    const bool wants_growth =
        result->state == STATE_DONE ||
        (result->state == STATE_FAILING && shop->options.grading);
    if (is_built && wants_growth && summary->has_growth_tests &&
        !growth_check(shop, &linked, &later)) {
        /* Code that fails before its growth is known has not shown it either.
         */
        later.fault = later.state == STATE_FAILING ? FAULT_GROWTH : later.fault;
        merge(&later, result);
    }
    program_remove(&linked);
}

void examine(workshop *shop, const assembly *plan, bool thorough,
             verdict *result) {
    program linked;
    suite_summary summary = {0};
    const flavor style = examine_flavor(shop);
    if (build(shop, plan, style, &linked, result)) {
        run_suite(shop, plan, &linked, &summary, result);
        result->used_sanitizers = style == FLAVOR_SANITIZED;
    }
    program_remove(&linked);

    /* Valgrind is slow, so it is not run on code that can earn nothing by it.
     */
    const tally examples = result->groups[GROUP_EXAMPLES];
    const bool has_a_chance =
        result->state == STATE_DONE ||
        (shop->options.grading && result->state == STATE_FAILING &&
         examples.passed > 0 &&
         (examples.passed == examples.total || summary.has_growth_tests));
    result->memory_clean = has_a_chance && !summary.memory_faults &&
                           !is_about_memory(result->fault);
    if (thorough && has_a_chance && shop->tools.has_valgrind) {
        result->used_valgrind = true;
        run_valgrind(shop, plan, &summary, result);
    }
    /* Without the sanitizers, only Valgrind can say where memory went wrong. */
    result->may_have_cause |=
        !result->used_sanitizers && is_about_memory(result->fault);
    result->may_have_cause &=
        shop->tools.has_valgrind && result->test_number > 0 &&
        !result->is_from_valgrind && result->fault != FAULT_GROWTH;
}

/* Of a wrong answer's report, the call and the two answers are still true. */
static void rewrite(const finding *found, verdict *result) {
    const bool was_wrong = result->fault == FAULT_WRONG_ANSWER ||
                           result->fault == FAULT_ALLOCATION;
    const bool has_call = starts_with(result->detail, "call:");
    const size_t kept = was_wrong  ? strlen(result->detail)
                        : has_call ? strcspn(result->detail, "\n") + 1
                                   : 0;
    const bool is_hidden = result->detail[0] == '\0';
    const verdict before = *result;
    finding_explain(found, path_of("%.*s", (int)kept, result->detail).chars,
                    result);
    if (was_wrong) {
        SET_STRING(
            result->misconception,
            found->what == PROBLEM_UNINITIALIZED
                ? "The answer is wrong because of an uninitialised value."
                : result->headline);
        SET_STRING(
            result->advice,
            path_of("%s %s", result->misconception, result->advice).chars);
        SET_STRING(result->headline, before.headline);
        result->fault = before.fault;
    }
    if (is_hidden) {
        result->detail[0] = '\0';
    }
    result->memory_clean = false;
}

void examine_cause(workshop *shop, const assembly *plan, verdict *result) {
    program linked;
    verdict ignored = {0};
    if (assembly_build(shop, plan, FLAVOR_PLAIN, &linked, &ignored)) {
        transcript run = program_run(
            shop, &linked,
            (run_plan){
                .under = CHECKER_MEMCHECK,
                .settings = {[SETTING_FIRST_TEST] = result->test_number,
                             [SETTING_LAST_TEST] = result->test_number}});
        const finding found = valgrind_error(text_string(&run.process.errors),
                                             &linked.student_sources);
        if (found.what == PROBLEM_UNINITIALIZED ||
            (found.what != PROBLEM_NONE && !result->used_sanitizers)) {
            rewrite(&found, result);
            workshop_log(shop, "Valgrind", &run.process.errors);
        }
        transcript_free(&run);
    }
    program_remove(&linked);
}
