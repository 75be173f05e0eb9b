#include "judge/parts.h"

#include <stdlib.h>
#include <string.h>

static bool take_fingerprint(judge *self, finding *trouble) {
    static const char *const foundations[] = {
        "include",         "harness/base",       "harness/course/steps.h",
        "harness/c",       "harness/judge",      COURSE_PROVIDED,
        "harness/runtime", "tests/models/shared"};
    const bool ok = toolchain_find(self, trouble);
    self->fingerprint = self->tools.fingerprint;
    for (size_t i = 0; i < COUNT_OF(foundations); i++) {
        self->fingerprint = digest_tree(self->fingerprint, foundations[i]);
    }
    return ok;
}

judge *judge_open(const course *all, const judge_options *options,
                  finding *trouble) {
    const char *const parent =
        options->scratch ? options->scratch : "build/scratch";
    judge *const self = must_calloc(1, sizeof *self);
    self->all = all;
    self->options = *options;
    if (!scratch_open(&self->work, parent)) {
        cannot_write(parent, trouble);
        free(self);
        return NULL;
    }
    self->passing = path_of("%s/objects", self->work.folder.chars);
    if (!take_fingerprint(self, trouble)) {
        judge_close(self);
        return NULL;
    }
    return self;
}

static void forget(judge *self) {
    self->judged = 0;
    objects_forget(self);
    memset(self->has_kept_pace, 0, sizeof self->has_kept_pace);
    self->runtime_trouble.what = PROBLEM_NONE;
    text_free(&self->log);
}

void judge_close(judge *self) {
    for (checker under = 0; under < CHECKER_COUNT; under++) {
        server_dismiss(self, &self->servers[under]);
    }
    server_dismiss(self, &self->shell);
    forget(self);
    strings_free(&self->runtime_symbols);
    scratch_close(&self->work);
    free(self);
}

bool judge_refresh(judge *self) {
    const digest before =
        digest_number(self->fingerprint, self->tools.valgrind_fingerprint);
    forget(self);
    return take_fingerprint(self, &(finding){0}) &&
           is_folder(self->work.folder.chars) &&
           digest_number(self->fingerprint, self->tools.valgrind_fingerprint) ==
               before;
}

digest judge_fingerprint(const judge *self) {
    digest sum = digest_tree(self->fingerprint, SOLUTIONS_FOLDER);
    sum = digest_tree(digest_tree(sum, STUBS_FOLDER), "harness/explain");
    sum = digest_tree(sum, "harness/repair");
    sum = digest_tree(sum, "tests/models"); /* with the course's advice */
    for (size_t i = 0; i < self->all->length; i++) {
        sum = digest_number(sum, suite_digest(self, &self->all->steps[i]));
    }
    return sum;
}

static unsigned checker_bits(const judge *self) {
    const working_checkers *const checkers = &self->tools.checkers;
    return (unsigned)checkers->sanitizers << 1 | checkers->valgrind;
}

/* All that a verdict depends on. Each object's sources cover the tools. */
static digest key_of(const judge *self, const program_plan *plan,
                     const program *gathered, examine_depth depth) {
    digest key =
        digest_string(suite_digest(self, plan->step), self->options.folder);
    for (size_t i = 0; i < gathered->length; i++) {
        key = digest_number(key, gathered->items[i]->sources);
        key = digest_number(key, gathered->items[i]->from.is_students);
    }
    key = digest_number(key, self->options.seed);
    return digest_number(key, checker_bits(self) << 2 | depth);
}

static bool recall(judge *self, verdict *judged) {
    text log = {0};
    const bool found =
        judged->key != 0 &&
        cache_load(CACHE_FOLDER, judged->key, judged, sizeof *judged, &log);
    if (found) {
        text_free(&self->log);
        self->log = log;
    }
    return found;
}

/* Not what another run might judge otherwise, nor what was saved meanwhile. */
static void remember(const judge *self, const verdict *judged) {
    const problem what = judged->found.what;
    const bool may_be_the_machine =
        is_our_fault(what) || judged->is_near_limit ||
        what == PROBLEM_COMPILER_STOPPED || what == PROBLEM_UNLOADABLE ||
        what == PROBLEM_SIGNAL || what == PROBLEM_ASLEEP;
    if (judged->key != 0 && !may_be_the_machine && objects_are_current(self)) {
        cache_store(CACHE_FOLDER, judged->key, judged, sizeof *judged,
                    &self->log);
    }
}

static void finish(const judge *self, const char *log_name, verdict *judged) {
    judged->state = state_after(judged->found.what);
    judged->checkers = self->tools.checkers;
    const path file = path_of("build/logs/%s.log", log_name);
    if (!self->options.grading && self->log.length > 0 &&
        file_write(file.chars, self->log.chars, self->log.length)) {
        SET_STRING(judged->log, file.chars);
    }
}

/* Those of `steps` that would be the student's own, and are not done. */
static step_set unfinished(judge *self, const program_plan *plan,
                           step_set steps) {
    const text log = self->log;
    step_set found = 0;
    self->log = (text){0};
    for (size_t i = 0; i < plan->step->index; i++) {
        const course_step *const earlier = &self->all->steps[i];
        if ((steps & STEP_BIT(i)) != 0 && plan_takes_own(plan, earlier) &&
            judge_step_at_once(self, earlier)->state != STATE_DONE) {
            found |= STEP_BIT(i);
        }
    }
    text_free(&self->log);
    self->log = log;
    return found;
}

/* A stub that nobody has touched needs no compiler to show that it is to do. */
static bool is_untouched(const judge *self, const course_step *step,
                         finding *found) {
    const path file = step_source(step, STUBS_FOLDER);
    text stub = file_contents(file.chars);
    const char *const todo = strstr(text_string(&stub), "  TODO(");
    const bool is_stub =
        todo != NULL &&
        files_match(file.chars, step_source(step, self->options.folder).chars);
    if (is_stub) {
        const source_line line =
            line_of(file.chars, &stub,
                    line_number_at(stub.chars, (size_t)(todo - stub.chars)));
        finding_set(found, PROBLEM_TO_DO, step->functions[0], "");
        found->places[PLACE_USED] = (stack_place){line, line};
    }
    text_free(&stub);
    return is_stub;
}

step_set judge_changed_steps(judge *self, step_set steps) {
    step_set changed = 0;
    for (size_t i = 0; i < self->all->length; i++) {
        const course_step *const step = &self->all->steps[i];
        const recipe answer =
            step_recipe(self, step, true, flavor_for(main_checker(self)));
        if ((steps & ~self->judged & STEP_BIT(i)) != 0 &&
            file_exists(answer.file.chars) &&
            !is_untouched(self, step, &(finding){0}) &&
            !object_is_built(self, &answer)) {
            changed |= STEP_BIT(i);
        }
    }
    return changed;
}

static void judge_once(judge *self, const program_plan *plan,
                       examine_depth depth, verdict *judged) {
    *judged = (verdict){0};
    program gathered;
    text_free(&self->log);
    if (!self->options.grading && runs_suite(plan) &&
        is_untouched(self, plan->step, &judged->found)) {
        return;
    }
    const bool compiles = program_gather(
        self, plan, flavor_for(main_checker(self)), &gathered, judged);
    if (compiles || judged->found.what == PROBLEM_WAITING) {
        judged->waiting_for |= unfinished(self, plan, judged->uses);
    }
    if (judged->waiting_for != 0) {
        finding_set(&judged->found, PROBLEM_WAITING,
                    self->all->steps[__builtin_ctz(judged->waiting_for)].stem,
                    "");
    } else if (compiles) {
        const unsigned checkers = checker_bits(self);
        judged->key =
            self->options.grading ? 0 : key_of(self, plan, &gathered, depth);
        if (!recall(self, judged)) {
            examine(self, plan, depth, judged);
            judged->key = checkers == checker_bits(self) ? judged->key : 0;
            remember(self, judged);
        }
        judged->has_main =
            strings_contain(&gathered.items[gathered.length - 1]->defines,
                            "main") &&
            runs_suite(plan);
    }
}

verdict judge_plan(judge *self, const program_plan *plan, examine_depth depth,
                   const char *log_name) {
    verdict judged;
    unsigned checkers = 0;
    do {
        checkers = checker_bits(self);
        judge_once(self, plan, depth, &judged);
    } while (checkers != checker_bits(self));

    if (judged.found.what == PROBLEM_TO_DO) {
        judged.waiting_for = unfinished(self, plan, plan->step->builds_on);
    }
    text code = source_read(plan->answer.file.chars);
    SET_STRING(judged.found.step, plan->step->stem);
    SET_PRINTABLE(judged.found.source, text_string(&code));
    SET_PRINTABLE(judged.found.folder,
                  self->options.grading ? "" : self->options.folder);
    text_free(&code);
    finish(self, log_name, &judged);
    return judged;
}

const verdict *judge_step_at_once(judge *self, const course_step *step) {
    verdict *const judged = &self->verdicts[step->index];
    if ((self->judged & STEP_BIT(step->index)) == 0) {
        const program_plan plan = plan_alone(self, step);
        *judged = judge_plan(self, &plan, DEPTH_FULL, step_number(step).chars);
        self->judged |= STEP_BIT(step->index);
    }
    return judged;
}

const verdict *judge_step(judge *self, const course_step *step) {
    judge_step_at_once(self, step);
    verdict *const judged = &self->verdicts[step->index];
    if (judged->may_have_cause) {
        const program_plan plan = plan_alone(self, step);
        recall(self, &(verdict){.key = judged->key}); /* for its log */
        judged->may_have_cause = false;
        if (examine_cause(self, &plan, judged)) {
            remember(self, judged);
        }
        finish(self, step_number(step).chars, judged);
    }
    return judged;
}

unregistered_tests judge_unregistered_tests(judge *self,
                                            const course_step *step) {
    const program_plan plan = plan_on(plan_alone(self, step), NULL);
    transcript run = plan_run(self, main_checker(self), &plan, NO_TESTS);
    const unregistered_tests idle = unregistered_in(&run);
    transcript_free(&run);
    return idle;
}
