#include "quiz/parts.h"

#include <stdlib.h>
#include <string.h>

/* Puts the suite of that name ahead of the step's own, which has the model. */
static bool add_suite(quiz *self, const char *name, checker under,
                      program *to) {
    const recipe wanted = stepless_suite(name, flavor_for(under));
    const shared_object *const added =
        object_get(self->owner, &wanted, &self->trouble);
    unsigned at = to->length++;
    for (; is_kit_tests(to->items[at - 1]->from.kind); at--) {
        to->items[at] = to->items[at - 1];
    }
    return (to->items[at] = added) != NULL;
}

static transcript run_tests(quiz *self, checker under, run_settings settings,
                            bool is_typed) {
    program *const built = &self->built[under != main_checker(self->owner)];
    verdict building = {0};
    const bool ok = built->length > 0 ||
                    (program_build(self->owner, &self->plan, flavor_for(under),
                                   built, &building) &&
                     add_suite(self, "quiz", under, built));
    program whole = *built;
    built->length = ok ? built->length : 0;
    transcript run =
        ok && (!is_typed || add_suite(self, "typed", under, &whole))
            ? server_run(self->owner, under, &whole, settings)
            : (transcript){.found = building.found};
    self->trouble = is_our_fault(run.found.what) ? run.found : self->trouble;
    return run;
}

static run_settings settings_for(const quiz *self, unsigned test,
                                 unsigned nth) {
    return (run_settings){.first_test = test,
                          .last_test = test > 0 ? test : self->last_small,
                          .keeps_going = true,
                          .is_light = test == 0,
                          .is_brief = true,
                          .quiz_edit = nth};
}

transcript run_test(quiz *self, unsigned test, unsigned nth, bool is_brief) {
    run_settings settings = settings_for(self, test, nth);
    settings.is_brief = is_brief;
    settings.is_traced = !is_brief;
    return run_tests(self, main_checker(self->owner), settings, false);
}

transcript run_typed(quiz *self, const char *typed, unsigned nth) {
    const checker under = main_checker(self->owner);
    const path *const folder = &self->owner->servers[under].folder;
    run_settings settings = settings_for(self, 1, nth);
    settings.is_traced = true;
    const bool ok = server_start(self->owner, under, &self->trouble) &&
                    (file_write(PATH("%s/" QUIZ_TYPED_FILE, folder->chars),
                                typed, strlen(typed)) ||
                     cannot_write(folder->chars, &self->trouble));
    return ok ? run_tests(self, under, settings, true)
              : (transcript){.found = self->trouble};
}

effect effect_of(const transcript *run) {
    const bool is_wrong =
        records_of(run, RECORD_WRONG) + records_of(run, RECORD_ASSERTION) > 0;
    const bool leaks = records_of(run, RECORD_LEAK) > 0;
    switch (run->found.what) {
    case PROBLEM_NONE:
        return EFFECT_NOTHING;
    case PROBLEM_WRONG_ANSWER:
    case PROBLEM_ASSERTION:
    case PROBLEM_LEAK:
        /* A broken promise, such as a dangling link, might be called either. */
        return !run->finished || is_wrong == leaks ||
                       run->found.cause == CAUSE_BROKEN_PROMISE
                   ? EFFECT_UNSURE
               : leaks ? EFFECT_LEAK
                       : EFFECT_WRONG;
    case PROBLEM_AFTER_FREE:
    case PROBLEM_DOUBLE_FREE:
    case PROBLEM_HEAP_BOUNDS:
    case PROBLEM_ARRAY_BOUNDS:
    case PROBLEM_NULL:
    case PROBLEM_ABORT:
    case PROBLEM_SIGNAL:
        return EFFECT_CRASH;
    default:
        return records_of(run, RECORD_ENDLESS) > 0 ? EFFECT_ENDLESS
                                                   : EFFECT_UNSURE;
    }
}

/* Only Valgrind sees a value that was never set. Without it, a build that fills
 * memory in another way must at least do the same. */
bool is_certain(quiz *self, const transcript *run, unsigned test,
                unsigned nth) {
    const working_checkers has = self->owner->tools.checkers;
    const effect follows = effect_of(run);
    const run_settings settings =
        settings_for(self, follows == EFFECT_NOTHING ? 0 : test, nth);
    bool is_sure =
        (has.sanitizers || has.valgrind) && run->found.what != PROBLEM_SIGNAL;
    if (is_sure && follows == EFFECT_NOTHING) {
        transcript whole = run_tests(
            self, main_checker(self->owner),
            (run_settings){.is_brief = true, .quiz_edit = nth}, false);
        is_sure = whole.found.what == PROBLEM_NONE;
        transcript_free(&whole);
    }
    if (is_sure && (has.valgrind || follows != EFFECT_CRASH)) {
        transcript again =
            run_tests(self, has.valgrind ? CHECKER_MEMCHECK : CHECKER_NONE,
                      settings, false);
        is_sure =
            effect_of(&again) == follows &&
            strcmp(again.found.got, run->found.got) == 0 &&
            (again.valgrind.what == PROBLEM_NONE ||
             again.valgrind.what == PROBLEM_LEAK || follows == EFFECT_CRASH);
        transcript_free(&again);
    }
    return is_sure;
}

static void read_cases(quiz *self) {
    const transcript *const run = &self->unchanged;
    for (const runtime_record *said = run->records;
         said < run->records + run->record_count &&
         said->test < COUNT_OF(self->cases);
         said++) {
        quiz_case *const one = &self->cases[said->test];
        const unsigned number = said->number[0];
        if (said->kind == RECORD_PASS && self->last_small + 1 == said->test &&
            record_at(run, RECORD_PLAN, said->test)->number[PLAN_GROUP] <=
                GROUP_EDGES) {
            self->last_small++;
        } else if (said->kind == RECORD_CALL) {
            one->call = said;
        } else if (said->kind == RECORD_RESULT) {
            one->result = number;
        } else if (said->kind == RECORD_STATEMENT) {
            one->statements++;
            one->times[number < QUIZ_TRACED ? number : 0]++;
        } else if (said->kind == RECORD_RELEASE && number < QUIZ_TRACED &&
                   said->number[1] < QUIZ_TRACED) {
            one->freed_at[number] = said->number[1];
        }
    }
    self->last = self->first == 1 && self->last_small > QUIZ_CASES
                     ? QUIZ_CASES
                     : self->last_small;
}

quiz *quiz_open(judge *owner, const course_step *step, uint64_t seed) {
    quiz *const self = must_calloc(1, sizeof *self);
    self->owner = owner;
    self->owners_seed = owner->options.seed;
    self->random = digest_string(seed, step->stem);
    owner->options.seed = random_next(&self->random);
    self->plan = plan_alone(owner, step);
    self->source = source_read(self->plan.answer.file.chars);
    self->plan.answer.code = &self->marked.code;
    self->plan.answer.is_batch = true;
    self->first = model_file(step).chars[0] != '\0' ? 1 : QUIZ_CASES + 1;
    run_settings settings = settings_for(self, 0, 0);
    settings.is_traced = true;
    text headers = headers_for(owner, &self->plan);
    for (int tries = 0; tries < 2 && self->built[0].length == 0; tries++) {
        text_free(&self->marked.code);
        edits_free(&self->marked.edits);
        self->marked = mark_code(&self->source, headers.chars, tries == 0);
        self->unchanged = run_tests(self, main_checker(owner), settings, false);
    }
    text_free(&headers);
    self->tried =
        must_calloc(self->marked.edits.length + 1, sizeof(tried_edit));
    read_cases(self);
    return self;
}

finding quiz_close(quiz *owned) {
    const finding trouble = owned->trouble;
    owned->owner->options.seed = owned->owners_seed;
    transcript_free(&owned->unchanged);
    text_free(&owned->source);
    text_free(&owned->marked.code);
    edits_free(&owned->marked.edits);
    free(owned->tried);
    free(owned);
    return trouble;
}
