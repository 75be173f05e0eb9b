#include "judge/parts.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    judge *owner;
    const program_plan *plan;
    examine_depth depth;
    program built; /* for the main checker */
    sightings seen;
    verdict judged;
} examination;

static transcript run_tests(const examination *self, run_settings settings) {
    return server_run(self->owner, main_checker(self->owner), &self->built,
                      settings);
}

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

static void take_finding(examination *self, const transcript *run,
                         run_settings settings) {
    verdict *const judged = &self->judged;
    judged->found = run->found;
    judged->test_number = run->test;
    judged->replay = settings;
    judged->replay.seed = self->owner->options.seed;
    /* A step with no model announces no call before it is made. */
    if (!settings.fails_allocations) {
        judged->replay.focus = run->call;
        judged->replay.last_test = 0;
    }
    SET_PRINTABLE(judged->function,
                  record_at(run, RECORD_CALL, run->call)->field[CALL_FUNCTION]);
    if (run->found.what == PROBLEM_WRONG_ANSWER) {
        text_addf(&self->owner->log,
                  "---- the failing call ----\n%s\n%s\n%s\n\n", run->found.call,
                  run->found.expected, run->found.got);
    }
    log_output(self->owner, settings.is_light ? "Valgrind" : "the sanitizers",
               &run->process.errors);
}

static bool is_runaway(problem what) {
    return what == PROBLEM_READS_INPUT || met_a_limit(what);
}

/* The prints worth seeing are those of the failing call, so make it again. If
 * the first call ran away, there are no others, and it would take seconds. */
static void keep_prints(examination *self, const text *output) {
    verdict *const judged = &self->judged;
    transcript replay = {0};
    if (judged->replay.focus > (is_runaway(judged->found.what) ? 1 : 0)) {
        run_settings settings = judged->replay;
        settings.is_brief = true;
        replay = run_tests(self, settings);
        output = &replay.process.output;
    }
    text clean = {0};
    text_add_printable(&clean, output->chars,
                       output->length < sizeof judged->prints
                           ? output->length
                           : sizeof judged->prints);
    SET_STRING(judged->prints, text_string(&clean));
    log_output(self->owner, "what your code printed", output);
    text_free(&clean);
    transcript_free(&replay);
}

static void explain_failure(examination *self, const transcript *brief) {
    const problem what = brief->found.what;
    finding *const found = &self->judged.found;
    run_settings closely = {.last_test = brief->test,
                            .explained_test = brief->test};
    transcript closer = {0};
    if (!is_runaway(what) && !is_our_fault(what) && !prevents_running(what) &&
        what != PROBLEM_TO_DO) {
        closer = run_tests(self, closely);
    }
    /* The sanitizers do not watch the model's functions, such as `equal`. */
    if (what == PROBLEM_SIGNAL &&
        (!is_about_memory(closer.found.what) ||
         ends_with(closer.found.access.inside, "_equal"))) {
        closely.explained_test = 0;
        transcript_free(&closer);
        closer = run_tests(self, closely);
    }
    if (closer.found.what != PROBLEM_NONE && !is_runaway(closer.found.what)) {
        take_finding(self, &closer, closely);
    } else {
        take_finding(self, brief, (run_settings){0});
    }
    found->is_other_case = found->call[0] != '\0' && failed_elsewhere(brief);
    transcript_free(&closer);
}

static void run_suite(examination *self) {
    verdict *const judged = &self->judged;
    transcript run = run_tests(self, (run_settings){.is_brief = true});
    test_results tests = {0};
    read_results(&run, &tests);
    for (unsigned i = 0; i < tests.length; i++) {
        judged->test_counts[tests.items[i].group]++;
        judged->measures_growth |= tests.items[i].measures_growth;
    }
    self->seen = tests.seen;
    judged->unregistered = unregistered_in(&run);
    judged->is_near_limit = run.is_near_limit;
    judged->found = run.found;
    if (self->depth != DEPTH_TO_DECIDE) {
        if (run.found.what != PROBLEM_NONE) {
            explain_failure(self, &run);
        } else if (tests.length == 0 && runs_suite(self->plan)) {
            finding_set(&judged->found, PROBLEM_NO_TESTS,
                        self->plan->step->stem, "");
        }
        if (!self->owner->options.grading && run.process.output.length > 0) {
            keep_prints(self, &run.process.output);
        }
    }
    free(tests.items);
    transcript_free(&run);
}

static void run_short_of_memory(examination *self, unsigned last_test) {
    run_settings settings = shortage_settings(&self->seen);
    settings.last_test = last_test;
    transcript run = run_tests(self, settings);
    if (run.found.what != PROBLEM_NONE) {
        take_finding(self, &run, settings);
    }
    transcript_free(&run);
}

static void run_valgrind(examination *self, unsigned last_test) {
    verdict *const judged = &self->judged;
    const run_settings light = {.last_test = last_test, .is_light = true};
    transcript run = plan_run(self->owner, CHECKER_MEMCHECK, self->plan, light);
    judged->used_valgrind = true;
    judged->is_near_limit |= run.is_near_limit;
    if (run.found.what != PROBLEM_NONE) {
        take_finding(self, &run, light);
        judged->found.is_other_case = run.call > 0 && failed_elsewhere(&run);
    } else if (judged->measures_growth) {
        growth_check(self->owner, self->plan, judged);
    }
    transcript_free(&run);
}

/* Right code may run out of time, memory or stack on inputs this large, so
 * those count for nothing. */
static void run_beyond_limits(examination *self) {
    enum { COVERED_BY_ANY_SUITE = 100 };
    const shared_object *const *answer = self->built.items;
    while ((*answer)->from.step != self->plan->step) {
        answer++;
    }
    const run_settings large = {.large_size = size_beyond_limits(*answer)};
    if (large.large_size < COVERED_BY_ANY_SUITE) {
        return;
    }
    transcript run = run_tests(self, large);
    const problem what = run.found.what;
    const wrong_cause cause = run.found.cause;
    if (what == PROBLEM_WRONG_ANSWER && cause != CAUSE_BROKEN_PROMISE) {
        /* It has passed on short ones. */
        run.found.cause = CAUSE_LONG_LISTS;
        run.found.sentence_id[0] = '\0';
    }
    if (what != PROBLEM_NONE && !is_exhaustion(what) &&
        what != PROBLEM_RECURSION && what != PROBLEM_SIGNAL &&
        cause != CAUSE_GIANT_ALLOCATION) {
        take_finding(self, &run, large);
    }
    transcript_free(&run);
}

/* Those for an answer that has passed its tests, as far as `last_test`. */
static void run_later_checks(examination *self, unsigned last_test) {
    const problem *const what = &self->judged.found.what;
    if (*what == PROBLEM_NONE &&
        self->seen.functions[SIGHTING_ALLOCATION] != 0) {
        run_short_of_memory(self, last_test);
    }
    if (self->depth == DEPTH_NO_VALGRIND) {
        return;
    }
    if (*what == PROBLEM_NONE && self->owner->tools.checkers.valgrind) {
        run_valgrind(self, last_test);
    }
    /* Growth is measured without the sanitizers, which may have more to say. */
    const bool is_unexplained =
        self->judged.fails_when_large &&
        (is_wrong_answer(*what) || is_about_memory(*what));
    if ((*what == PROBLEM_NONE || is_unexplained) && runs_suite(self->plan)) {
        run_beyond_limits(self);
    }
}

/* A hidden test is the finding only if `make test` would find nothing. Those
 * tests come last, so the others have passed. Returns whether it found more. */
static bool prefer_open_fault(examination *self) {
    unsigned open_tests = 0;
    for (test_group group = 0; group < GROUP_HIDDEN; group++) {
        open_tests += self->judged.test_counts[group];
    }
    examination open = *self;
    open.judged.found = (finding){0};
    run_later_checks(&open, open_tests);
    open.judged.used_valgrind = self->judged.used_valgrind;
    if (open.judged.found.what != PROBLEM_NONE) {
        *self = open;
    }
    return open.judged.found.what != PROBLEM_NONE;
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
    examination exam = {self, plan, depth, built, .judged = *judged};
    run_suite(&exam);
    problem what = exam.judged.found.what;
    run_later_checks(&exam, 0);
    if (exam.judged.found.is_hidden && depth == DEPTH_FULL &&
        prefer_open_fault(&exam)) {
        what = PROBLEM_NONE;
    }
    *judged = exam.judged;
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
