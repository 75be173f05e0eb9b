#include "judge/parts.h"

#include <stdlib.h>
#include <string.h>

/* Of an example or an edge, whose name tells of its first call. */
static bool failed_elsewhere(const transcript *run) {
    unsigned calls = 0;
    for (size_t i = 0; i < run->record_count; i++) {
        calls += run->records[i].kind == RECORD_CALL &&
                 run->records[i].test == run->test;
    }
    return run->test > 0 && calls != 1 &&
           record_at(run, RECORD_PLAN, run->test)->number[PLAN_GROUP] <=
               GROUP_EDGES;
}

static void take_finding(judge *self, const transcript *run, checker under,
                         run_settings settings, verdict *judged) {
    judged->found = run->found;
    judged->test_number = run->test;
    judged->replay = (run_settings){.seed = self->options.seed,
                                    .explained_test = settings.explained_test,
                                    .is_light = settings.is_light,
                                    .large_size = settings.large_size,
                                    .focus = run->call};
    SET_PRINTABLE(judged->function,
                  record_at(run, RECORD_CALL, run->call)->field[CALL_FUNCTION]);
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
    if (judged->replay.focus > 0) {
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
    run_settings closely = {.last_test = brief->test,
                            .explained_test = brief->test};
    transcript closer = {0};
    if (!is_runaway(what) && !is_our_fault(what) && !prevents_running(what) &&
        what != PROBLEM_TO_DO) {
        closer = server_run(self, main_checker(self), built, closely);
    }
    /* The sanitizers do not watch the model's functions, such as `equal`. */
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
    judged->found.is_other_case =
        judged->found.call[0] != '\0' && failed_elsewhere(brief);
    transcript_free(&closer);
}

static sightings run_suite(judge *self, const program_plan *plan,
                           const program *built, examine_depth depth,
                           verdict *judged) {
    transcript run = server_run(self, main_checker(self), built,
                                (run_settings){.is_brief = true});
    const test_results tests = results_of(&run);
    for (unsigned i = 0; i < tests.length; i++) {
        judged->test_counts[tests.items[i].group]++;
        judged->measures_growth |= tests.items[i].measures_growth;
    }
    judged->unregistered = unregistered_in(&run);
    judged->is_near_limit = run.is_near_limit;
    judged->found = run.found;
    if (depth != DEPTH_TO_DECIDE) {
        if (run.found.what != PROBLEM_NONE) {
            explain_failure(self, built, &run, judged);
        } else if (tests.length == 0 && runs_suite(plan)) {
            finding_set(&judged->found, PROBLEM_NO_TESTS, plan->step->stem, "");
        }
        keep_prints(self, built, &run, judged);
    }
    free(tests.items);
    transcript_free(&run);
    return tests.seen;
}

/* For a step with no model. No call is in focus, as none is announced first. */
static void run_short_of_memory(judge *self, const program *built,
                                run_settings settings, verdict *judged) {
    transcript run = server_run(self, main_checker(self), built, settings);
    if (run.found.what != PROBLEM_NONE) {
        take_finding(self, &run, CHECKER_NONE, settings, judged);
        judged->replay = settings;
        judged->replay.seed = self->options.seed;
    }
    transcript_free(&run);
}

static void run_valgrind(judge *self, const program_plan *plan,
                         unsigned last_test, verdict *judged) {
    const run_settings light = {.last_test = last_test, .is_light = true};
    transcript run = plan_run(self, CHECKER_MEMCHECK, plan, light);
    judged->used_valgrind = true;
    judged->is_near_limit |= run.is_near_limit;
    if (run.found.what != PROBLEM_NONE) {
        take_finding(self, &run, CHECKER_MEMCHECK, light, judged);
        judged->found.is_other_case = run.call > 0 && failed_elsewhere(&run);
    } else if (judged->measures_growth) {
        judged->fails_when_large =
            !growth_check(self, plan, &judged->found, &judged->is_near_limit);
    }
    transcript_free(&run);
}

static const shared_object *answer_in(const program *built,
                                      const course_step *step) {
    size_t i = 0;
    while (built->items[i]->from.step != step) {
        i++;
    }
    return built->items[i];
}

/* Right code may run out of time, memory or stack on inputs this large, so
 * those count for nothing. */
static void run_beyond_limits(judge *self, const program_plan *plan,
                              const program *built, verdict *judged) {
    enum { COVERED_BY_ANY_SUITE = 100 };
    const unsigned size = size_beyond_limits(answer_in(built, plan->step));
    if (size < COVERED_BY_ANY_SUITE) {
        return;
    }
    transcript run = server_run(self, main_checker(self), built,
                                (run_settings){.large_size = size});
    const problem what = run.found.what;
    const bool is_exhausted =
        met_a_limit(what) || what == PROBLEM_HOARDING ||
        what == PROBLEM_SLOW_MACHINE || what == PROBLEM_RECURSION ||
        what == PROBLEM_SIGNAL || run.found.cause == CAUSE_GIANT_ALLOCATION;
    if (what != PROBLEM_NONE && !is_exhausted) {
        take_finding(self, &run, CHECKER_NONE,
                     (run_settings){.large_size = size}, judged);
    }
    if (what == PROBLEM_WRONG_ANSWER && !is_exhausted &&
        judged->found.cause != CAUSE_BROKEN_PROMISE) {
        /* It has passed on short ones. */
        judged->found.cause = CAUSE_LONG_LISTS;
        judged->found.sentence_id[0] = '\0';
    }
    transcript_free(&run);
}

/* Those for an answer that has passed its tests, as far as `last_test`. */
static void run_later_checks(judge *self, const program_plan *plan,
                             const program *built, examine_depth depth,
                             const sightings *seen, unsigned last_test,
                             verdict *judged) {
    const problem *const what = &judged->found.what;
    if (*what == PROBLEM_NONE && seen->functions[SIGHTING_ALLOCATION] != 0) {
        run_settings settings = shortage_settings(seen);
        settings.last_test = last_test;
        run_short_of_memory(self, built, settings, judged);
    }
    if (*what == PROBLEM_NONE && depth != DEPTH_NO_VALGRIND &&
        self->tools.checkers.valgrind) {
        run_valgrind(self, plan, last_test, judged);
    }
    /* Growth is measured without the sanitizers, which may have more to say. */
    const bool is_unexplained =
        judged->fails_when_large &&
        (is_wrong_answer(*what) || is_about_memory(*what));
    if ((*what == PROBLEM_NONE || is_unexplained) &&
        depth != DEPTH_NO_VALGRIND && runs_suite(plan)) {
        run_beyond_limits(self, plan, built, judged);
    }
}

/* A hidden test is the finding only if `make test` would find nothing. Those
 * tests come last, so the others have passed. Returns whether it found more. */
static bool prefer_open_fault(judge *self, const program_plan *plan,
                              const program *built, const sightings *seen,
                              verdict *judged) {
    unsigned open_tests = 0;
    for (test_group group = 0; group < GROUP_HIDDEN; group++) {
        open_tests += judged->test_counts[group];
    }
    verdict open = *judged;
    open.found = (finding){0};
    run_later_checks(self, plan, built, DEPTH_FULL, seen, open_tests, &open);
    open.used_valgrind = judged->used_valgrind;
    if (open.found.what != PROBLEM_NONE) {
        *judged = open;
    }
    return open.found.what != PROBLEM_NONE;
}

/* Garbage is a likely source of these. The others are causes themselves. */
static bool may_come_from_garbage(problem what) {
    return is_wrong_answer(what) || what == PROBLEM_UNINITIALIZED ||
           what == PROBLEM_WILD_POINTER || what == PROBLEM_MISALIGNED ||
           what == PROBLEM_BAD_FREE || what == PROBLEM_OVERFLOW ||
           what == PROBLEM_EMPTY_ARRAY || what == PROBLEM_ABORT;
}

void examine(judge *self, const program_plan *plan, examine_depth depth,
             verdict *judged) {
    const working_checkers *const checkers = &self->tools.checkers;
    program built;
    judged->replay.seed = self->options.seed;
    if (!program_build(self, plan, flavor_for(main_checker(self)), &built,
                       judged)) {
        return;
    }
    if (depth == DEPTH_FULL && checkers->valgrind && !self->options.grading &&
        growth_collapses(self, &built, &judged->found)) {
        judged->fails_when_large = true;
        return;
    }
    const sightings seen = run_suite(self, plan, &built, depth, judged);
    problem what = judged->found.what;
    run_later_checks(self, plan, &built, depth, &seen, 0, judged);
    if (judged->found.is_hidden && depth == DEPTH_FULL &&
        prefer_open_fault(self, plan, &built, &seen, judged)) {
        what = PROBLEM_NONE;
    }
    /* Without the sanitizers, only Valgrind can say where memory went wrong. */
    judged->may_have_cause = checkers->valgrind && judged->test_number > 0 &&
                             (may_come_from_garbage(what) ||
                              (!checkers->sanitizers && is_about_memory(what)));
}

bool examine_cause(judge *self, const program_plan *plan, verdict *judged) {
    transcript run = plan_run(self, CHECKER_MEMCHECK, plan,
                              (run_settings){.first_test = judged->test_number,
                                             .last_test = judged->test_number});
    const working_checkers *const checkers = &self->tools.checkers;
    const bool has_looked =
        !is_our_fault(run.found.what) && !prevents_running(run.found.what);
    const finding *const seen = &run.valgrind;
    finding *const found = &judged->found;
    if (!has_looked && self->options.grading && checkers->valgrind) {
        *found = run.found;
    } else if (seen->what == PROBLEM_UNINITIALIZED ||
               (seen->what != PROBLEM_NONE && !checkers->sanitizers)) {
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
        log_output(self, "Valgrind", &run.process.errors);
    }
    if (found->what == PROBLEM_WRONG_ANSWER && judged->replay.focus > 0 &&
        !found->is_hidden && runs_suite(plan)) {
        note_lines_run(self, plan, judged);
    }
    transcript_free(&run);
    return has_looked;
}
