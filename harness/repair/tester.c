#include "repair/tester.h"

#include "repair/batch.h"
#include "repair/proposals.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_COMPILES = 5, MOST_COSTLY_RUNS = 4, AMPLE_WORK_LIMIT = 100 };

static void add_file(text *to, const char *file) {
    text contents = source_read(file);
    text_addf(to, "%s\n", text_string(&contents));
    text_free(&contents);
}

/* The provided headers, and the course as far as this step. */
static text headers_for(const judge *owner, const program_plan *plan) {
    text headers = {0};
    string_list files = {0};
    text_add(&headers, "#include \"" COURSE_HEADER "\"\n");
    digest_with_includes(0, "include/" COURSE_HEADER, STEP_INCLUDES, &files);
    for (size_t i = 1; i < files.length; i++) {
        if (strcmp(files.items[i], COURSE_FILE) != 0) {
            add_file(&headers, files.items[i]);
        }
    }
    add_file(&headers, COURSE_FILE);
    const size_t next = plan->step->index + 1;
    const char *const later =
        next == owner->all->length
            ? NULL
            : strstr(headers.chars,
                     STRING("/* @step %s", owner->all->steps[next].stem));
    if (later != NULL) {
        headers.length = (size_t)(later - headers.chars);
        text_add(&headers, "#endif\n");
    }
    strings_free(&files);
    return headers;
}

bool tester_is_spent(const tester *self) {
    return self->trouble.what != PROBLEM_NONE ||
           self->costly_runs >= MOST_COSTLY_RUNS;
}

static const shared_object *compile_as_batch(tester *self, const text *code,
                                             flavor style) {
    recipe wanted = self->plan.answer;
    wanted.style = style;
    wanted.code = code;
    wanted.is_batch = true;
    return tester_is_spent(self)
               ? NULL
               : object_get(self->owner, &wanted, &self->trouble);
}

static bool compiles(tester *self, const text *code) {
    const shared_object *const built =
        compile_as_batch(self, code, FLAVOR_DEBUG);
    return built != NULL && built->ending == BUILD_DONE;
}

static live_code reach(tester *self, const text *source) {
    const char *const headers = self->headers.chars;
    const shared_object *const built =
        compile_as_batch(self, source, FLAVOR_DEBUG);
    const bool has_errors = built != NULL && built->ending != BUILD_DONE;
    live_code live = live_read(source, headers, &self->functions,
                               has_errors ? text_string(&built->messages) : "");
    /* A macro can name a helper in ways that no reading of tokens sees. */
    if (!has_errors && !compiles(self, &live.code)) {
        live_free(&live);
        live = live_read(source, headers, NULL, "");
    }
    return live;
}

static text edited_source(const candidate *made) {
    const edit change = live_edit_in_source(made->from, &made->change);
    return edit_apply(&made->from->source, &change);
}

live_code tester_reach(tester *self, const candidate *made) {
    text source = edited_source(made);
    const live_code live = reach(self, &source);
    text_free(&source);
    return live;
}

tester tester_open(judge *owner, const course_step *step) {
    tester self = {owner, plan_alone(owner, step), .work_limit = 1};
    self.headers = headers_for(owner, &self.plan);
    for (size_t i = 0; i < step->function_count; i++) {
        strings_add(&self.functions, step->functions[i]);
    }
    string_list own = {0};
    list_own_headers(owner->options.folder, &own);
    self.whole = flat_read(self.plan.answer.file.chars, &own);
    strings_free(&own);

    text probe = flat_probe(&self.whole);
    const shared_object *const probed =
        probe.length > 0 ? compile_as_batch(&self, &probe, FLAVOR_DEBUG) : NULL;
    if (probed != NULL && probed->ending == BUILD_DONE) {
        flat_resolve(&self.whole, &probed->defines);
    }
    text_free(&probe);
    self.original = reach(&self, &self.whole.code);
    return self;
}

void tester_close(tester *self) {
    flat_free(&self->whole);
    live_free(&self->original);
    strings_free(&self->functions);
    text_free(&self->headers);
}

/* The work limit cannot count the time that passes in these. */
static bool may_wait(const shared_object *built) {
    static const char *const calls[] = {
        "sleep",      "usleep",  "nanosleep", "clock_nanosleep",
        "thrd_sleep", "pause",   "poll",      "ppoll",
        "select",     "pselect", "fork",      "vfork",
        "kill",       "raise",   "system",    "popen"};
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        if (strings_contain(&built->needs, calls[i])) {
            return true;
        }
    }
    return false;
}

edit_list tester_edits(tester *self, const live_code *from) {
    const text *const code = &from->code;
    if (code->length > EDITS_MOST_BYTES ||
        from->token_count + 2 > EDITS_MOST_TOKENS) {
        self->ending = SEARCH_TOO_LONG;
        return (edit_list){0};
    }
    const shared_object *const built =
        compile_as_batch(self, code, FLAVOR_DEBUG);
    if (built == NULL) {
        return (edit_list){0};
    }
    if (may_wait(built)) {
        self->ending = SEARCH_MAY_WAIT;
        return (edit_list){0};
    }
    self->compiles |= from == &self->original && built->ending == BUILD_DONE;
    return built->ending == BUILD_DONE
               ? edits_find(code, self->headers.chars)
               : edits_for_errors(code, self->headers.chars,
                                  text_string(&built->messages));
}

/* Leaves `source` as the batch of those that compile. */
static bool build_batch(tester *self, batch *all, flavor style, text *source,
                        program *built) {
    for (int round = 0; round < MOST_COMPILES; round++) {
        text_free(source);
        *source = batch_source(all);
        const shared_object *const made = compile_as_batch(self, source, style);
        if (made == NULL ||
            (made->ending != BUILD_DONE &&
             batch_drop_failed(all, text_string(&made->messages)) == 0)) {
            return false;
        }
        if (made->ending == BUILD_DONE) {
            program_plan plan = self->plan;
            verdict building = {0};
            plan.answer = made->from;
            const bool ok =
                program_build(self->owner, &plan, style, built, &building);
            if (is_our_fault(building.found.what)) {
                self->trouble = building.found;
            }
            return ok;
        }
    }
    return false;
}

static bool run_tests(tester *self, checker under, const program *built,
                      run_settings settings, candidate *tried) {
    enum { CALLS_IN_A_TEST = 100000 };
    settings.work_limit = self->work_limit;
    settings.is_brief = true;
    transcript run = server_run(self->owner, under, built, settings);
    const problem what = run.found.what;
    tried->what = what;
    /* A run of all the tests counts for more than the first test alone. */
    tried->progress =
        settings.first_test > 0
            ? records_of(&run, RECORD_CALL) % CALLS_IN_A_TEST
            : last_record(&run, RECORD_TEST)->test * CALLS_IN_A_TEST;
    if (is_our_fault(what)) {
        self->trouble = run.found;
    }
    self->costly_runs +=
        run.is_near_limit || run.was_killed ||
        (met_a_limit(what) && records_of(&run, RECORD_WORK_LIMIT) == 0);
    transcript_free(&run);
    return what == PROBLEM_NONE;
}

static void try_one(tester *self, checker under, const program *built,
                    unsigned first_test, unsigned number, candidate *tried) {
    const run_settings first = {
        .candidate = number, .first_test = first_test, .last_test = first_test};
    if (first_test == 0 || run_tests(self, under, built, first, tried)) {
        run_tests(self, under, built, (run_settings){.candidate = number},
                  tried);
    }
}

/* Code that needs more than the usual work limit, yet is no endless loop, gets
 * more.
 */
static void try_original(tester *self, checker under, const program *built,
                         unsigned first_test, candidate *original) {
    try_one(self, under, built, first_test, 0, original);
    if (original->what == PROBLEM_TOO_SLOW &&
        self->work_limit < AMPLE_WORK_LIMIT) {
        const unsigned usual = self->work_limit;
        self->work_limit = AMPLE_WORK_LIMIT;
        try_one(self, under, built, first_test, 0, original);
        self->work_limit = original->what == PROBLEM_TOO_SLOW ||
                                   original->what == PROBLEM_HOARDING
                               ? usual
                               : AMPLE_WORK_LIMIT;
    }
}

void tester_run(tester *self, checker under, unsigned first_test,
                candidate *const *items, size_t count, candidate *original) {
    const size_t first = original != NULL;
    text *const codes = must_realloc(NULL, count + 1, sizeof *codes);
    codes[0] = self->original.code;
    for (size_t i = 0; i < count; i++) {
        codes[first + i] = items[i]->code;
    }
    batch *const all =
        batch_new(codes, first + count, self->headers.chars, &self->functions);
    text source = {0};
    program built;
    const bool is_built = build_batch(
        self, all,
        under == CHECKER_SANITIZERS ? FLAVOR_SANITIZED : FLAVOR_DEBUG, &source,
        &built);
    for (unsigned i = 0; i < first + count; i++) {
        candidate *const tried = i < first ? original : items[i - first];
        tried->what = PROBLEM_COMPILE;
        tried->progress = 0;
        if (!is_built || batch_state(all, i) != CANDIDATE_IN ||
            tester_is_spent(self)) {
            continue;
        }
        if (i < first) {
            try_original(self, under, &built, first_test, tried);
        } else {
            try_one(self, under, &built, first_test, i, tried);
        }
    }
    text_free(&source);
    batch_free(all);
    free(codes);
}

bool tester_confirm(tester *self, const candidate *made) {
    judge *const owner = self->owner;
    const working_checkers before = owner->tools.checkers;
    const text log = owner->log;
    program_plan plan = self->plan;
    verdict judged = {0};
    text source = edited_source(made);
    plan.answer.code = &source;
    owner->log = (text){0};
    examine(owner, &plan, DEPTH_TO_DECIDE, &judged);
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
    return judged.found.what == PROBLEM_NONE &&
           self->trouble.what == PROBLEM_NONE;
}

void candidates_add(candidate_list *to, const live_code *from,
                    const edit *change, size_t parent) {
    APPEND(to->items, to->length,
           (candidate){edit_apply(&from->code, change), from, *change,
                       .parent = parent});
}

void candidates_free(candidate_list *owned) {
    for (size_t i = 0; i < owned->length; i++) {
        text_free(&owned->items[i].code);
    }
    free(owned->items);
    *owned = (candidate_list){0};
}

static unsigned count_lines(const text *code) {
    return line_number_at(text_string(code), code->length);
}

shown_edit tester_show(const tester *self, const candidate *made,
                       const candidate *first) {
    const text *const source = &made->from->source;
    const edit change = live_edit_in_source(made->from, &made->change);
    unsigned line = change.line;
    if (first != NULL) {
        /* The first edit may have added lines above it, or taken some away. */
        const unsigned edited =
            live_edit_in_source(first->from, &first->change).line;
        const unsigned moved =
            line + count_lines(&self->whole.code) - count_lines(source);
        line = line > edited && moved >= edited ? moved : line;
    }
    const file_place origin = flat_origin(&self->whole, line);
    shown_edit shown = {.kind = change.kind,
                        .place = line_of(origin.file, &self->whole.code, line)};
    shown.place.number = origin.line;
    text before = {0};
    text after = {0};
    edit_show(source, &change, &before, &after);
    SET_PRINTABLE(shown.before, text_string(&before));
    SET_PRINTABLE(shown.after, text_string(&after));
    text_free(&before);
    text_free(&after);
    return shown;
}
