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

/* Compiles the batch of those that compile, or returns NULL. An edit may reach
 * a call that waits, though its parent could not. */
static const shared_object *compile_batch(tester *self, batch *all,
                                          flavor style, text *source) {
    text cure = {0};
    const shared_object *done = NULL;
    for (int round = 0;
         done == NULL && round < MOST_COMPILES && all->count_in > 0; round++) {
        text members = batch_source(all);
        text_free(source);
        text_addf(source, "%s%s", text_string(&cure), text_string(&members));
        text_free(&members);
        const shared_object *const made = compile_as_batch(self, source, style);
        if (made == NULL || made->ending != BUILD_DONE) {
            if (made == NULL ||
                batch_drop_failed(all, text_string(&made->messages)) == 0) {
                break;
            }
        } else if (!may_wait(made, &cure)) {
            done = made;
        } else if (self->original.code.length == 0) { /* It is this one. */
            self->ending = SEARCH_MAY_WAIT;
            break;
        }
    }
    text_free(&cure);
    return done;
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

static transcript run_batch(tester *self, batch *all, checker under,
                            level first, const outcome *parent) {
    const flavor style =
        under == CHECKER_NONE ? FLAVOR_DEBUG : FLAVOR_SANITIZED;
    self->compiled += (unsigned)all->count_in;
    text source = {0}; /* The program's recipe points at it. */
    const shared_object *const made = compile_batch(self, all, style, &source);
    program_plan plan = self->plan;
    plan.answer = made != NULL ? made->from : plan.answer;
    verdict building = {0};
    program built;
    transcript run = {0};
    if (made != NULL &&
        program_build(self->owner, &plan, style, &built, &building)) {
        const run_settings settings = {
            .is_brief = true,
            .batch =
                settings_for(self, (unsigned)all->count_in, first, parent)};
        self->owner->passes_todo = self->passes_todo;
        run = server_run(self->owner, under, &built, settings);
        self->owner->passes_todo = false;
        self->costly_runs += !run.finished;
    }
    tester_note_trouble(self, &building.found);
    tester_note_trouble(self, &run.found);
    text_free(&source);
    return run;
}

/* An error that hides others from the compiler is worse than it counts. */
static outcome as_unbuilt(const batch_member *member) {
    const int refused = member->state == CANDIDATE_FAILED ? member->refused
                                                          : member->misread + 1;
    return (outcome){LEVEL_UNBUILT, (unsigned)(4 * member->misread + refused),
                     .misread = member->misread};
}

/* The sanitizers get only what has passed without them. */
static bool is_due(const tester *self, checker under, const candidate *one) {
    return under == CHECKER_NONE || (one->fared.reached == LEVEL_PASSED &&
                                     under == main_checker(self->owner));
}

static void score_under(tester *self, checker under, const candidate_list *list,
                        const candidate *from) {
    const outcome *const parent = from == NULL ? NULL : &from->fared;
    const level first = under == CHECKER_NONE ? LEVEL_PLAIN : LEVEL_SANITIZED;
    batch all = {self->headers.chars, &self->functions,
                 from != NULL && parent->reached > LEVEL_UNBUILT ? &from->code
                                                                 : NULL,
                 .most_misread = from == NULL ? INT_MAX : parent->misread};
    for (size_t i = 0; i < list->length; i++) {
        if (is_due(self, under, &list->items[i])) {
            batch_add(&all, &list->items[i].code);
        }
    }
    transcript run = all.count == 0 || tester_is_spent(self)
                         ? (transcript){0}
                         : run_batch(self, &all, under, first, parent);
    unsigned nth = 0;
    for (size_t i = 0, taken = 0; taken < all.count; i++) {
        candidate *const one = &list->items[i];
        if (!is_due(self, under, one)) {
            continue;
        }
        batch_member *const member = &all.members[taken++];
        free(one->statements.items);
        one->statements = member->statements;
        member->statements = (statement_list){0};
        one->fared = as_unbuilt(member);
        if (member->state == CANDIDATE_IN &&
            ++nth <= records_of(&run, RECORD_CANDIDATE)) {
            read_outcome(self, record_at(&run, RECORD_CANDIDATE, nth), first,
                         one);
        }
    }
    transcript_free(&run);
    batch_free(&all);
}

void tester_score(tester *self, const candidate_list *all,
                  const candidate *parent) {
    score_under(self, CHECKER_NONE, all, parent);
    if (self->is_strict) {
        score_under(self, CHECKER_SANITIZERS, all, parent);
    }
}

void tester_be_strict(tester *self, const candidate_list *scored) {
    self->is_strict = true;
    score_under(self, CHECKER_SANITIZERS, scored, NULL);
}
