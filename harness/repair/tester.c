#include "repair/tester.h"

#include "repair/proposals.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_COMPILES = 5, MOST_COSTLY_RUNS = 4, AMPLE_WORK_LIMIT = 100 };

bool tester_is_spent(tester *self) {
    if (self->ending == SEARCH_WHOLE && self->costly_runs >= MOST_COSTLY_RUNS) {
        self->ending = SEARCH_COSTLY;
    }
    return self->ending != SEARCH_WHOLE || self->trouble.what != PROBLEM_NONE ||
           (!self->owner->options.grading && !objects_are_current(self->owner));
}

void tester_forget_costs(tester *self) {
    self->costly_runs = 0;
    if (self->ending == SEARCH_COSTLY) {
        self->ending = SEARCH_WHOLE;
    }
}

static const shared_object *compile_as_batch(tester *self, const text *code,
                                             flavor style) {
    recipe wanted = self->plan.answer;
    wanted.style = style;
    wanted.code = code;
    wanted.is_batch = true;
    return self->trouble.what != PROBLEM_NONE
               ? NULL
               : object_get(self->owner, &wanted, &self->trouble);
}

/* The compiler's errors, or "" if it has none. */
static const char *errors_in(tester *self, const text *code) {
    const shared_object *const built =
        compile_as_batch(self, code, FLAVOR_DEBUG);
    return built == NULL || built->ending == BUILD_DONE
               ? ""
               : text_string(&built->messages);
}

static void read_whole(tester *self) {
    string_list own = {0};
    list_own_headers(self->owner->options.folder, &own);
    self->whole = flat_read(self->plan.answer.file.chars, &own);
    strings_free(&own);
    text probe = flat_probe(&self->whole);
    const shared_object *const probed =
        probe.length > 0 ? compile_as_batch(self, &probe, FLAVOR_DEBUG) : NULL;
    if (probed != NULL && probed->ending == BUILD_DONE) {
        flat_resolve(&self->whole, &probed->defines);
    }
    text_free(&probe);
}

static void score_original(tester *self) {
    candidate_list one = {0};
    candidates_add(&one, self, &(patch){0});
    tester_score(self, &one, NULL);
    candidate_free(&self->original);
    self->original = candidate_take(one.items);
    candidates_free(&one);
}

static void take_as_original(tester *self, const string_list *functions,
                             const char *errors) {
    live_free(&self->live);
    self->live =
        live_read(&self->whole.code, self->headers.chars, functions, errors);
    self->passes_todo = functions != NULL && functions->length > 1 &&
                        strstr(text_string(&self->live.code), "TODO(") != NULL;
    if (self->live.code.length > EDITS_MOST_BYTES ||
        self->live.token_count + 2 > EDITS_MOST_TOKENS) {
        self->ending = SEARCH_TOO_LONG;
    } else {
        score_original(self);
    }
}

/* Code that needs more work than usual, yet is no endless loop, gets more. */
static void settle_work_limit(tester *self) {
    if (self->original.fared.failure == FAILURE_RUNAWAY) {
        self->work_limit = AMPLE_WORK_LIMIT;
        score_original(self);
    }
    if (self->original.fared.failure == FAILURE_RUNAWAY) {
        self->work_limit = 1;
    }
}

void tester_open(tester *self, judge *owner, const course_step *step,
                 bool only_tests) {
    *self = (tester){owner,
                     plan_alone(owner, step),
                     .base.code = &self->live.code,
                     .is_strict = only_tests,
                     .only_tests = only_tests,
                     .seeks_idea = true,
                     .work_limit = 1};
    self->headers = headers_for(owner, &self->plan);
    for (size_t i = 0; i < step->function_count; i++) {
        strings_add(&self->functions, step->functions[i]);
    }
    read_whole(self);
    const bool compiles =
        only_tests ||
        judge_step_at_once(owner, step)->found.what != PROBLEM_COMPILE;
    take_as_original(self, &self->functions,
                     compiles ? "" : errors_in(self, &self->whole.code));
    /* A macro can name a helper in ways that no reading of tokens sees. */
    if (compiles && self->original.fared.reached == LEVEL_UNBUILT &&
        !tester_is_spent(self) && *errors_in(self, &self->live.code) != '\0') {
        take_as_original(self, NULL, "");
    }
    settle_work_limit(self);
    self->seeks_idea = false;
}

void tester_close(tester *self) {
    flat_free(&self->whole);
    live_free(&self->live);
    strings_free(&self->base.strings);
    candidate_free(&self->original);
    strings_free(&self->functions);
    text_free(&self->headers);
}

edit_list tester_edits(tester *self, const candidate *from) {
    const char *const errors = from->fared.reached == LEVEL_UNBUILT
                                   ? errors_in(self, &from->code)
                                   : "";
    return *errors == '\0'
               ? edits_find(&from->code, self->headers.chars)
               : edits_for_errors(&from->code, self->headers.chars, errors);
}

/* The work limit cannot count the time that passes in these calls. For each
 * that is needed, adds a line that would turn it into a crash. */
static bool may_wait(const shared_object *built, text *cure) {
    static const char *const calls[] = {
        "sleep",      "usleep",  "nanosleep", "clock_nanosleep",
        "thrd_sleep", "pause",   "poll",      "ppoll",
        "select",     "pselect", "fork",      "vfork",
        "kill",       "raise",   "system",    "popen"};
    const size_t before = cure->length;
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        if (strings_contain(&built->needs, calls[i])) {
            text_addf(cure, "#pragma redefine_extname %s abort\n", calls[i]);
        }
    }
    return cure->length > before;
}

static unsigned count_in(batch *all, size_t count) {
    unsigned in = 0;
    for (size_t i = 0; i < count; i++) {
        in += batch_at(all, i)->state == CANDIDATE_IN;
    }
    return in;
}

/* Compiles the batch of those that compile, or returns NULL. An edit may reach
 * a call that waits, though its parent could not. */
static const shared_object *compile_batch(tester *self, batch *all,
                                          size_t count, flavor style,
                                          text *source) {
    text cure = {0};
    const shared_object *done = NULL;
    bool goes_on = true;
    for (int round = 0;
         goes_on && round < MOST_COMPILES && count_in(all, count) > 0;
         round++) {
        text members = batch_source(all);
        text_free(source);
        text_addf(source, "%s%s", text_string(&cure), text_string(&members));
        text_free(&members);
        const shared_object *const made = compile_as_batch(self, source, style);
        if (made == NULL || made->ending != BUILD_DONE) {
            goes_on = made != NULL &&
                      batch_drop_failed(all, text_string(&made->messages)) > 0;
        } else if (!may_wait(made, &cure)) {
            done = made;
            goes_on = false;
        } else if (!batch_has_parent(all)) {
            self->ending = SEARCH_MAY_WAIT;
            goes_on = false;
        }
    }
    text_free(&cure);
    return done;
}

/* The program's recipe points at `source`. */
static bool build_batch(tester *self, batch *all, size_t count, flavor style,
                        text *source, program *built) {
    self->compiled += count_in(all, count);
    const shared_object *const made =
        compile_batch(self, all, count, style, source);
    if (made == NULL) {
        return false;
    }
    program_plan plan = self->plan;
    verdict building = {0};
    plan.answer = made->from;
    const bool ok = program_build(self->owner, &plan, style, built, &building);
    if (is_our_fault(building.found.what)) {
        self->trouble = building.found;
    }
    return ok;
}

static void read_coverage(const tester *self, const runtime_record *said,
                          candidate *of) {
    const char *const digits = said->field[CANDIDATE_COVERAGE];
    const size_t length = strlen(digits);
    of->fared.killed = 0;
    for (size_t i = 0; i < of->statements.length; i++) {
        numbered_statement *const one = &of->statements.items[i];
        const unsigned number = one->number % MOST_STATEMENTS;
        one->ran = number < length ? (unsigned)(digits[number] - '0') : 0;
        if (one->ran != 0 && number == said->number[CANDIDATE_STATEMENT]) {
            of->fared.last_offset = one->bytes.start;
        }
        if (one->ran == 0 && one->is_work) {
            const size_t origin = patch_origin(&of->changes, one->bytes.start);
            const numbered_statement *const was =
                statement_at(&self->original.statements, origin);
            of->fared.killed +=
                was != NULL && was->bytes.start == origin && was->ran != 0;
        }
    }
}

static void read_outcome(tester *self, const runtime_record *said, level first,
                         candidate *of) {
    const unsigned *const number = said->number;
    const unsigned stage = number[CANDIDATE_STAGE];
    outcome *const fared = &of->fared;
    fared->reached = stage < STAGE_COUNT ? first + stage : LEVEL_PASSED;
    fared->loss = number[CANDIDATE_LOSS];
    fared->failure = (batch_failure)(number[CANDIDATE_FAILURE] % FAILURE_COUNT);
    fared->test = number[CANDIDATE_TEST];
    fared->unwritten = number[CANDIDATE_UNWRITTEN];
    fared->misses_idea = number[CANDIDATE_MISSES_IDEA] != 0;
    self->costly_runs += number[CANDIDATE_TIMEOUTS];
    read_coverage(self, said, of);
}

static batch_settings settings_for(const tester *self, unsigned count,
                                   level first, const outcome *parent) {
    batch_settings made = {
        1,        count, self->work_limit, self->only_tests, self->seeks_idea,
        .loss = 0};
    if (parent != NULL && parent->reached >= first && !self->only_tests &&
        !self->seeks_idea) {
        const bool is_beyond = parent->reached - first >= (unsigned)STAGE_COUNT;
        made.stage =
            is_beyond ? STAGE_COUNT : (batch_stage)(parent->reached - first);
        made.loss = is_beyond ? 1 : parent->loss;
        made.test = parent->test;
    }
    return made;
}

static transcript run_batch(tester *self, checker under, const program *built,
                            batch_settings settings) {
    self->owner->passes_todo = self->passes_todo;
    const transcript run =
        server_run(self->owner, under, built,
                   (run_settings){.is_brief = true, .batch = settings});
    self->owner->passes_todo = false;
    if (is_our_fault(run.found.what)) {
        self->trouble = run.found;
    }
    self->costly_runs += !run.finished;
    return run;
}

static void score_under(tester *self, checker under, candidate *const *items,
                        size_t count, const candidate *from) {
    const outcome *const parent = from == NULL ? NULL : &from->fared;
    const bool is_built = parent != NULL && parent->reached > LEVEL_UNBUILT;
    const bool is_sanitized = under == CHECKER_SANITIZERS;
    const level first = is_sanitized ? LEVEL_SANITIZED : LEVEL_PLAIN;
    text *const codes = must_realloc(NULL, count, sizeof *codes);
    for (size_t i = 0; i < count; i++) {
        codes[i] = items[i]->code;
    }
    batch *const all = batch_new(is_built ? &from->code : NULL, codes, count,
                                 self->headers.chars, &self->functions,
                                 parent == NULL ? INT_MAX : parent->misread);
    text source = {0};
    program built;
    transcript run = {0};
    if (!tester_is_spent(self) &&
        build_batch(self, all, count,
                    is_sanitized ? FLAVOR_SANITIZED : FLAVOR_DEBUG, &source,
                    &built)) {
        run =
            run_batch(self, under, &built,
                      settings_for(self, count_in(all, count), first, parent));
    }
    unsigned nth = 0;
    for (size_t i = 0; i < count; i++) {
        batch_member *const member = batch_at(all, i);
        free(items[i]->statements.items);
        items[i]->statements = member->statements;
        member->statements = (statement_list){0};
        /* An error that hides others from the compiler is worse than it counts.
         */
        const int refused = member->state == CANDIDATE_FAILED
                                ? member->refused
                                : member->misread + 1;
        items[i]->fared =
            (outcome){LEVEL_UNBUILT, (unsigned)(4 * member->misread + refused),
                      .misread = member->misread};
        if (member->state == CANDIDATE_IN &&
            ++nth <= records_of(&run, RECORD_CANDIDATE)) {
            read_outcome(self, record_at(&run, RECORD_CANDIDATE, nth), first,
                         items[i]);
        }
    }
    transcript_free(&run);
    text_free(&source);
    batch_free(all);
    free(codes);
}

static void score_those(tester *self, checker under, const candidate_list *all,
                        const candidate *parent) {
    candidate **const items =
        must_realloc(NULL, all->length, sizeof(candidate *));
    size_t count = 0;
    for (candidate *one = all->items; one < all->items + all->length; one++) {
        if (under == CHECKER_NONE || one->fared.reached == LEVEL_PASSED) {
            items[count++] = one;
        }
    }
    if (count > 0 &&
        (under == CHECKER_NONE || under == main_checker(self->owner))) {
        score_under(self, under, items, count, parent);
    }
    free(items);
}

void tester_score(tester *self, const candidate_list *all,
                  const candidate *parent) {
    score_those(self, CHECKER_NONE, all, parent);
    if (self->is_strict) {
        score_those(self, CHECKER_SANITIZERS, all, parent);
    }
}

void tester_be_strict(tester *self, const candidate_list *scored) {
    self->is_strict = true;
    score_those(self, CHECKER_SANITIZERS, scored, NULL);
}

problem tester_confirm(tester *self, const candidate *made, bool in_source) {
    judge *const owner = self->owner;
    const working_checkers before = owner->tools.checkers;
    const text log = owner->log;
    const patch moved = patch_in_source(&made->changes, &self->live);
    text source = patch_apply(&moved, &self->live.source);
    program_plan plan = self->plan;
    verdict judged = {0};
    plan.answer.code = in_source ? &source : &made->code;
    owner->log = (text){0};
    owner->passes_todo = self->passes_todo;
    examine(owner, &plan, DEPTH_TO_DECIDE, &judged);
    owner->passes_todo = false;
    text_free(&source);
    text_free(&owner->log);
    owner->log = log;
    if (is_our_fault(judged.found.what)) {
        self->trouble = judged.found;
    } else if (before.valgrind != owner->tools.checkers.valgrind) {
        finding_set(&self->trouble, PROBLEM_TOOL_FAILED, "Valgrind", "");
    }
    self->costly_runs += judged.is_near_limit ||
                         judged.found.what == PROBLEM_TOO_SLOW ||
                         judged.found.what == PROBLEM_QUADRATIC ||
                         judged.found.what == PROBLEM_COLLAPSE;
    return self->trouble.what != PROBLEM_NONE ? self->trouble.what
                                              : judged.found.what;
}

int outcome_compare(const outcome *a, const outcome *b) {
    return a->reached != b->reached ? (int)b->reached - (int)a->reached
                                    : (int)a->loss - (int)b->loss;
}

void candidates_add(candidate_list *to, const tester *from,
                    const patch *changes) {
    APPEND(
        to->items, to->length,
        (candidate){*changes, .code = patch_apply(changes, &from->live.code)});
}

candidate candidate_take(candidate *from) {
    const candidate taken = *from;
    *from = (candidate){0};
    return taken;
}

void candidate_free(candidate *owned) {
    text_free(&owned->code);
    free(owned->statements.items);
    *owned = (candidate){0};
}

void candidates_free(candidate_list *owned) {
    for (size_t i = 0; i < owned->length; i++) {
        candidate_free(&owned->items[i]);
    }
    free(owned->items);
    *owned = (candidate_list){0};
}
