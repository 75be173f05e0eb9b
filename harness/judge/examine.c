#include "judge/examine.h"

#include "judge/constants.h"
#include "judge/growth.h"

#include <string.h>

/* What the runs of the whole suite came to. */
typedef struct {
    bool has_growth_tests;
    bool was_cut_short; /* by a crash, or by code that ran away */
    test_set to_do;
} suite_summary;

static void take_finding(judge *self, const transcript *run, checker under,
                         run_settings settings, verdict *judged) {
    judged->found = run->found;
    judged->test_number = run->when.test;
    judged->replay = (run_settings){.seed = self->options.seed,
                                    .explained_test = settings.explained_test,
                                    .is_light = settings.is_light,
                                    .focus = run->when.call};
    SET_PRINTABLE(judged->function, run->when.function);
    if (run->found.what == PROBLEM_WRONG_ANSWER) {
        text_addf(&self->log, "---- the failing call ----\n%s\n%s\n%s\n\n",
                  run->found.call, run->found.expected, run->found.got);
    }
    log_output(self, under <= CHECKER_NONE ? "the sanitizers" : "Valgrind",
               &run->process.errors);
}

static bool is_runaway(problem what) {
    return what == PROBLEM_READS_INPUT || met_a_limit(what);
}

/* The prints worth seeing are those of the failing call, so make it again. */
static void keep_prints(judge *self, const program *built,
                        const transcript *run, verdict *judged) {
    if (self->options.grading || run->process.output.length == 0) {
        return;
    }
    transcript replay = {0};
    const text *output = &run->process.output;
    if (judged->replay.focus > 0 && run->call_count > 1) {
        run_settings settings = judged->replay;
        settings.is_brief = true;
        replay = server_run(self, main_checker(self), built, settings);
        output = &replay.process.output;
    }
    text clean = {0};
    text_add_printable(&clean, output->chars,
                       output->length < sizeof judged->prints
                           ? output->length
                           : sizeof judged->prints);
    SET_STRING(judged->prints, text_string(&clean));
    log_output(self, "what your code printed", output);
    text_free(&clean);
    transcript_free(&replay);
}

static void explain_failure(judge *self, const program *built,
                            const transcript *brief, verdict *judged) {
    const problem what = brief->found.what;
    run_settings closely = {.last_test = brief->when.test,
                            .explained_test = brief->when.test};
    transcript closer = {0};
    if (!is_runaway(what) && !is_our_fault(what) && !prevents_running(what) &&
        what != PROBLEM_TO_DO) {
        closer = server_run(self, main_checker(self), built, closely);
    }
    /* The sanitizers do not watch the model's own functions, such as `equal`.
     */
    if (what == PROBLEM_SIGNAL &&
        (!is_about_memory(closer.found.what) ||
         ends_with(closer.found.access.inside, "_equal"))) {
        closely.explained_test = 0;
        transcript_free(&closer);
        closer = server_run(self, main_checker(self), built, closely);
    }
    if (closer.found.what != PROBLEM_NONE && !is_runaway(closer.found.what)) {
        take_finding(self, &closer, CHECKER_NONE, closely, judged);
    } else {
        take_finding(self, brief, CHECKER_NONE, (run_settings){0}, judged);
    }
    transcript_free(&closer);
}

static void count_passes(const transcript *run, bool is_first,
                         suite_summary *summary, verdict *judged) {
    for (size_t i = 0; i < run->test_count; i++) {
        judged->groups[run->tests[i].group].total += is_first;
        judged->groups[run->tests[i].group].passed += run->tests[i].passed;
        summary->has_growth_tests |= run->tests[i].measures_growth;
    }
    tally_tests(run, &judged->tallies, &summary->to_do);
    summary->was_cut_short |= !run->finished;
    judged->is_near_limit |= run->is_near_limit;
}

/* The test that ended the program, or 0 if there is no point in going on. */
static unsigned fatal_test(const transcript *run) {
    return run->finished ? 0 : run->last.test;
}

static unsigned cost_of(const transcript *run) {
    enum { COST_OF_A_RUNAWAY = 20 };
    const problem what = run->found.what;
    return what == PROBLEM_HOARDING ||
                   (is_runaway(what) && what != PROBLEM_READS_INPUT)
               ? COST_OF_A_RUNAWAY
               : 1;
}

/* When grading, starts the program again after each test that ended it. */
static void run_remaining(judge *self, const program *built,
                          const transcript *first, suite_summary *summary,
                          verdict *judged) {
    enum { BUDGET = 40 };
    unsigned reached = fatal_test(first);
    for (unsigned spent = cost_of(first);
         reached > 0 && reached < first->test_count && spent < BUDGET;) {
        transcript run = server_run(self, main_checker(self), built,
                                    (run_settings){.first_test = reached + 1,
                                                   .keeps_going = true,
                                                   .is_brief = true});
        count_passes(&run, false, summary, judged);
        spent += cost_of(&run);
        reached = fatal_test(&run);
        if (is_our_fault(run.found.what)) {
            judged->found = run.found;
            reached = 0;
        }
        transcript_free(&run);
    }
}

static tally all_tests(const verdict *judged) {
    tally sum = {0};
    for (size_t i = 0; i < GROUP_COUNT; i++) {
        sum.passed += judged->groups[i].passed;
        sum.total += judged->groups[i].total;
    }
    return sum;
}

/* Code that has never come back with an answer would only do the same again. */
static bool deserves_cases(const verdict *judged) {
    const problem what = judged->found.what;
    return what != PROBLEM_NONE && !is_our_fault(what) &&
           (all_tests(judged).passed > 0 || is_wrong_answer(what));
}

static void run_suite(judge *self, const program_plan *plan,
                      const program *built, suite_summary *summary,
                      verdict *judged) {
    const bool grading = self->options.grading;
    transcript run =
        server_run(self, main_checker(self), built,
                   (run_settings){.keeps_going = grading, .is_brief = true});
    count_passes(&run, true, summary, judged);
    judged->unregistered = run.unregistered;
    if (run.found.what != PROBLEM_NONE) {
        explain_failure(self, built, &run, judged);
    } else if (run.test_count == 0 && plan->own_tests.chars[0] == '\0') {
        finding_set(&judged->found, PROBLEM_NO_TESTS, plan->step->stem, "");
    }
    if (grading && !is_our_fault(judged->found.what)) {
        run_remaining(self, built, &run, summary, judged);
    }
    if (grading && plan->own_tests.chars[0] == '\0' && deserves_cases(judged)) {
        summary->was_cut_short |= !tally_cases(self, built, judged);
        if (judged->tallies.function_count == 0 && deserves_cases(judged)) {
            tally_against_constants(self, plan, &summary->to_do, judged);
        }
    } else {
        judged->tallies.function_count = 0;
    }
    keep_prints(self, built, &run, judged);
    transcript_free(&run);
}

static void decide_suite(judge *self, const program *built,
                         suite_summary *summary, verdict *judged) {
    transcript run = server_run(self, main_checker(self), built,
                                (run_settings){.is_brief = true});
    count_passes(&run, true, summary, judged);
    judged->found = run.found;
    transcript_free(&run);
}

/* Such a finding outranks any that came before it. */
static void forfeit(const finding *found, verdict *judged) {
    judged->found = *found;
    judged->replay = (run_settings){.seed = judged->replay.seed};
    judged->test_number = 0;
    judged->memory_clean = false;
    judged->tallies = (answer_tallies){0};
    for (size_t i = 0; i < GROUP_COUNT; i++) {
        judged->groups[i].passed = 0;
    }
}

static void run_valgrind(judge *self, const program_plan *plan,
                         const suite_summary *summary, verdict *judged) {
    program built;
    verdict plain = {0};
    if (!program_build(self, plan, FLAVOR_PLAIN, &built, &plain)) {
        forfeit(&plain.found, judged);
        return;
    }
    const run_settings light = {.is_light = true,
                                .keeps_going = self->options.grading};
    transcript run = server_run(self, CHECKER_MEMCHECK, &built, light);
    judged->is_near_limit |= run.is_near_limit;
    /* A test that fails leaves its own blocks behind. */
    const tally tests = all_tests(judged);
    const bool saw_leak = run.valgrind.what == PROBLEM_LEAK;
    judged->memory_clean &=
        run.finished && (saw_leak || run.valgrind.what == PROBLEM_NONE);
    if (judged->tallies.leaked_blocks == 0) {
        judged->tallies.leaked_blocks =
            run.has_leaked || (saw_leak && tests.passed == tests.total);
    }
    if (run.found.what != PROBLEM_NONE &&
        (judged->found.what == PROBLEM_NONE || is_our_fault(run.found.what))) {
        take_finding(self, &run, CHECKER_MEMCHECK, light, judged);
    }
    transcript_free(&run);

    const problem what = judged->found.what;
    finding growth;
    if (summary->has_growth_tests && !is_our_fault(what) &&
        (what == PROBLEM_NONE || self->options.grading) &&
        !growth_check(self, &built, &growth, &judged->is_near_limit)) {
        /* Code that fails before its growth is known has not shown it either.
         */
        forfeit(&growth, judged);
        judged->fails_when_large = what == PROBLEM_NONE;
    }
}

/* Garbage is a likely source of these. The others are causes themselves. */
static bool may_come_from_garbage(problem what) {
    return is_wrong_answer(what) || what == PROBLEM_UNINITIALIZED ||
           what == PROBLEM_WILD_POINTER || what == PROBLEM_MISALIGNED ||
           what == PROBLEM_BAD_FREE || what == PROBLEM_OVERFLOW ||
           what == PROBLEM_EMPTY_ARRAY || what == PROBLEM_ABORT;
}

/* Valgrind is slow, so it is not run on code that can earn nothing by it. */
static bool may_earn_by_valgrind(const suite_summary *summary,
                                 const verdict *judged) {
    const tally examples = judged->groups[GROUP_EXAMPLES];
    if (summary->has_growth_tests && examples.passed > 0) {
        return true;
    }
    const tally tests = all_tests(judged);
    return !summary->was_cut_short &&
           (shows_work(&judged->tallies) ||
            (tests.passed > 0 && tests.passed == tests.total));
}

void examine(judge *self, const program_plan *plan, examine_depth depth,
             verdict *judged) {
    const working_checkers *const checkers = &self->tools.checkers;
    program built;
    suite_summary summary = {0};
    judged->replay.seed = self->options.seed;
    if (program_build(self, plan, flavor_for(main_checker(self)), &built,
                      judged)) {
        finding collapse;
        if (depth == DEPTH_TO_DECIDE) {
            decide_suite(self, &built, &summary, judged);
        } else if (depth == DEPTH_FULL && checkers->valgrind &&
                   !self->options.grading &&
                   growth_collapses(self, &built, &collapse)) {
            forfeit(&collapse, judged);
            judged->fails_when_large = true;
        } else {
            run_suite(self, plan, &built, &summary, judged);
        }
    }

    const problem first = judged->found.what;
    const bool has_a_chance = first == PROBLEM_NONE ||
                              (self->options.grading && !is_our_fault(first) &&
                               may_earn_by_valgrind(&summary, judged));
    /* Leaks are set aside until all the runs are over. */
    judged->memory_clean = has_a_chance && !summary.was_cut_short &&
                           (first == PROBLEM_LEAK || !is_about_memory(first));
    if (depth != DEPTH_NO_VALGRIND &&
        (depth == DEPTH_FULL || first == PROBLEM_NONE) && has_a_chance &&
        checkers->valgrind) {
        judged->used_valgrind = true;
        run_valgrind(self, plan, &summary, judged);
    } else if (summary.has_growth_tests && !has_a_chance) {
        judged->tallies.function_count = 0; /* its growth is not known */
    }
    judged->tallies.leaked_blocks *= judged->memory_clean;
    judged->memory_clean &= judged->tallies.leaked_blocks == 0;
    /* Without the sanitizers, only Valgrind can say where memory went wrong. */
    judged->may_have_cause =
        checkers->valgrind && judged->test_number > 0 &&
        judged->found.what == first &&
        (may_come_from_garbage(first) ||
         (!checkers->sanitizers && is_about_memory(first)));
}

bool examine_cause(judge *self, const program_plan *plan, verdict *judged) {
    program built;
    verdict plain = {0};
    if (!program_build(self, plan, FLAVOR_PLAIN, &built, &plain)) {
        judged->found = self->options.grading ? plain.found : judged->found;
        return false;
    }
    transcript run =
        server_run(self, CHECKER_MEMCHECK, &built,
                   (run_settings){.first_test = judged->test_number,
                                  .last_test = judged->test_number});
    const finding *const seen = &run.valgrind;
    finding *const found = &judged->found;
    if (is_our_fault(run.found.what) && self->options.grading) {
        *found = run.found;
    } else if (seen->what == PROBLEM_UNINITIALIZED ||
               (seen->what != PROBLEM_NONE &&
                !self->tools.checkers.sanitizers)) {
        /* Of a wrong answer, the call and the two answers are still true. */
        if (is_wrong_answer(found->what)) {
            found->underlying = seen->what;
        } else {
            found->what = seen->what;
            found->name[0] = found->message[0] = '\0';
        }
        found->access = seen->access;
        memcpy(found->places, seen->places,
               PLACE_REFUSED * sizeof *seen->places);
        judged->memory_clean = false;
        judged->tallies.leaked_blocks = 0;
        log_output(self, "Valgrind", &run.process.errors);
    }
    transcript_free(&run);
    return !is_our_fault(run.found.what);
}
