#include "repair/tester.h"

#include "repair/proposals.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_COSTLY_RUNS = 4, AMPLE_WORK_LIMIT = 100 };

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

void tester_note_trouble(tester *self, const finding *found) {
    if (is_our_fault(found->what)) {
        self->trouble = *found;
    }
}

const shared_object *compile_as_batch(tester *self, const text *code,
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
    candidate one = candidate_of(self, &(patch){0});
    candidate_free(&self->original);
    tester_score(self, &(candidate_list){&one, 1}, NULL);
    self->original = one;
}

unsigned count_unwritten(const tester *trying, const candidate *made) {
    const unsigned nearest =
        (made->fared.unwritten * (unsigned)trying->functions.length + 50) / 100;
    return nearest == 0 && made->fared.unwritten > 0 ? 1 : nearest;
}

static void take_as_original(tester *self, const string_list *functions,
                             const char *errors) {
    live_free(&self->live);
    self->live =
        live_read(&self->whole.code, self->headers.chars, functions, errors);
    self->passes_todo = functions != NULL && functions->length > 1 &&
                        has_part(text_string(&self->live.code), "TODO");
    if (self->live.code.length > EDITS_MOST_BYTES ||
        self->live.token_count + 2 > EDITS_MOST_TOKENS) {
        self->ending = SEARCH_TOO_LONG;
    } else {
        score_original(self);
        /* A TODO is a fault like any if no case meets it, or all of them do. */
        const unsigned unwritten = count_unwritten(self, &self->original);
        const bool is_unmet = unwritten == 0 &&
                              self->original.fared.reached > LEVEL_PLAIN &&
                              *model_file(self->plan.step).chars != '\0';
        const bool is_all = unwritten == self->functions.length;
        if (self->passes_todo && (is_unmet || is_all)) {
            self->passes_todo = false;
            score_original(self);
        }
    }
}

void tester_open(tester *self, judge *owner, const course_step *step,
                 bool only_tests) {
    *self = (tester){owner,
                     plan_alone(owner, step),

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
    /* Code that needs more work than usual, yet is no endless loop, gets it. */
    if (self->original.fared.failure == FAILURE_RUNAWAY) {
        self->work_limit = AMPLE_WORK_LIMIT;
        score_original(self);
    }
    if (self->original.fared.failure == FAILURE_RUNAWAY) {
        self->work_limit = 1;
    }
    self->seeks_idea = false;
}

void tester_close(tester *self) {
    flat_free(&self->whole);
    live_free(&self->live);
    strings_free(&self->strings);
    candidate_free(&self->original);
    strings_free(&self->functions);
    text_free(&self->headers);
}

edit_list tester_edits(tester *self, const candidate *from) {
    const bool is_built = from->fared.reached > LEVEL_UNBUILT;
    return edits_find(&from->code, self->headers.chars,
                      is_built ? "" : errors_in(self, &from->code));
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
    owner->passes_todo = self->passes_todo && made->fared.unwritten > 0;
    examine(owner, &plan, DEPTH_TO_DECIDE, &judged);
    owner->passes_todo = false;
    text_free(&source);
    text_free(&owner->log);
    owner->log = log;
    if (before.valgrind != owner->tools.checkers.valgrind) {
        finding_set(&self->trouble, PROBLEM_TOOL_FAILED, "Valgrind", "");
    }
    tester_note_trouble(self, &judged.found);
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

candidate candidate_of(const tester *from, const patch *changes) {
    return (candidate){*changes,
                       .code = patch_apply(changes, &from->live.code)};
}

candidate candidate_copy(const candidate *of) {
    candidate made = {of->changes, .fared = of->fared};
    text_add_bytes(&made.code, text_string(&of->code), of->code.length);
    for (size_t i = 0; i < of->statements.length; i++) {
        APPEND(made.statements.items, made.statements.length,
               of->statements.items[i]);
    }
    return made;
}

bool candidates_add(candidate_list *to, tester *from, patch onto,
                    const change *added, size_t count) {
    const bool fits = patch_add(&onto, &from->strings, added, count);
    if (fits) {
        APPEND(to->items, to->length, candidate_of(from, &onto));
    }
    return fits;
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
