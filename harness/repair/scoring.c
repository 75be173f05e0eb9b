/* Compiles candidates as one batch, runs it, and reads how each fared. */
#include "repair/tester.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_COMPILES = 5 };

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
        } else if (self->original.code.length == 0) { /* It is this one. */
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
