/* make test: the table, the first thing that is wrong, and what to do next. */
#include "explain/explain.h"
#include "tutor/tutor.h"

#define PROGRESS_FOLDER "build/progress"

typedef struct {
    const verdict *verdicts[MAX_STEPS + 1]; /* those of the table, or NULL */
    verdict together;
    const course_step *focus; /* the step to talk about */
    const verdict *focused;
    const course_step *newly_done; /* the last that never was before, or NULL */
    bool is_success;
} course_progress;

static void judge_together(tutor *self, course_progress *state) {
    state->together.state = state->is_success ? STATE_DONE : STATE_WAITING;
    for (size_t i = 0; state->is_success && i < self->all.length; i++) {
        const course_step *const step = &self->all.steps[i];
        if ((self->task.graded & STEP_BIT(i)) == 0) {
            continue;
        }
        /* It may wait for another week's step, which is no part of this one. */
        const verdict judged = judge_with_own_steps(self->opened, step);
        if (judged.state != STATE_DONE && judged.state != STATE_WAITING) {
            state->together = judged;
            state->focus = step;
            state->focused = &state->together;
            state->is_success = false;
        }
    }
    if (!self->task.is_part || state->focused == &state->together) {
        state->verdicts[self->all.length] = &state->together;
    }
}

static void judge_all(tutor *self, course_progress *state) {
    const bool shows_all = self->chosen == NULL && !self->task.is_part;
    const step_set required = self->chosen != NULL
                                  ? STEP_BIT(self->chosen->index)
                                  : tutor_required(self);
    tutor_prepare(self, required);
    state->focus = tutor_step(self);
    state->focused = tutor_verdict(self, state->focus);
    state->is_success = true;
    for (size_t i = 0; i < self->all.length; i++) {
        const course_step *const step = &self->all.steps[i];
        const bool is_required = (required & STEP_BIT(i)) != 0;
        if (!is_required && !shows_all) {
            continue;
        }
        state->verdicts[i] = tutor_verdict(self, step);
        const bool is_done = state->verdicts[i]->state == STATE_DONE;
        state->is_success &= is_done || !is_required;
        if (is_done && tutor_is_on_exercises(self) &&
            history_keep_as_done(step_source(step, EXERCISES_FOLDER).chars)) {
            state->newly_done = step;
        }
    }
    if (self->chosen == NULL) {
        judge_together(self, state);
    }
}

static void add_directions(const tutor *self, const course_progress *state,
                           text *to) {
    const verdict *const judged = state->focused;
    const course_step *const step =
        judged->waiting_for != 0 && judged->state == STATE_WAITING
            ? &self->all.steps[__builtin_ctz(judged->waiting_for)]
            : state->focus;
    const short_string again =
        tutor_arguments(self, self->chosen ? step : NULL);
    const bool can_trace =
        judged->replay.focus > 0 && judged->state == STATE_FAILING;
    if (judged->state == STATE_DONE) {
        text_add(to, self->chosen ? "To see what comes next: make test" : "");
    } else if (judged == &state->together) {
        text_add(
            to,
            "Each step passes alone, so one counts on something that another's "
            "contract does not promise, such as an order. Then: make test");
    } else if (judged->state != STATE_UNJUDGED) {
        text_addf(to,
                  "%s %s, read handouts/%s.md,\nthen: make test%s. Stuck? make "
                  "hint%s",
                  state->is_success ? "To go further, edit" : "Edit",
                  step_source(step, self->folder.chars).chars, step->stem,
                  again.chars,
                  again.chars[0] == '\0' && can_trace ? ", make trace"
                                                      : again.chars);
    }
    const bool has_more = judged->state == STATE_FAILING ||
                          judged->state == STATE_UNJUDGED ||
                          judged->prints[0] != '\0';
    if (judged->log[0] != '\0' && has_more) {
        const bool is_checkers = judged->found.underlying != PROBLEM_NONE ||
                                 (judged->found.what >= PROBLEM_LEAK &&
                                  is_about_memory(judged->found.what));
        text_addf(to, "%s%s %s",
                  to->length == 0 ? ""
                  : is_checkers   ? ".\n"
                                  : ". ",
                  is_checkers ? "To read the checker's own words: less"
                              : "Log:",
                  judged->log);
    }
}

/* The focused step's come first. Steps that are done may have some too. */
static void add_remarks(const tutor *self, const course_progress *state,
                        report *to) {
    const bool is_graded =
        (self->task.graded & STEP_BIT(state->focus->index)) != 0;
    const char *unchecked = "";
    const course_step *with_main =
        state->focused->has_main ? state->focus : NULL;
    report_add_remarks(to, state->focused);
    for (size_t i = self->all.length; i-- > 0;) {
        const verdict *const other = state->verdicts[i];
        if (other != NULL && *unchecked == '\0') {
            unchecked = explain_unchecked(other->checkers);
        }
        if (other != NULL && other != state->focused &&
            other->state == STATE_DONE &&
            state->focused->state != STATE_FAILING) {
            report_add_remarks(to, other);
            with_main = with_main == NULL && other->has_main
                            ? &self->all.steps[i]
                            : with_main;
        }
    }
    if (with_main != NULL) {
        text_addf(&to->parts[SHOW_NOTES],
                  "make test never runs your main. This does: make try%s\n",
                  tutor_arguments(self, with_main).chars);
    }
    if (self->chosen == NULL && !is_graded && !state->is_success) {
        text_addf(&to->parts[SHOW_NOTES],
                  "%s is not graded this time, but a step that is needs it.\n",
                  state->focus->stem);
    }
    if (state->newly_done != NULL && state->focused->state != STATE_FAILING) {
        text_addf(&to->parts[SHOW_NOTES],
                  "For questions on your own code: make quiz%s\n",
                  tutor_arguments(self, state->newly_done).chars);
    }
    text_add(&to->parts[SHOW_NOTES], unchecked);
}

static digest progress_key(const tutor *self, const course_step *step) {
    return digest_string(digest_string(0, self->folder.chars), step->stem);
}

/* The memo keeps the count before this one, for a file that is judged again. */
static void add_progress(tutor *self, const course_step *step, report *shown) {
    struct {
        digest file;
        tally now, before;
    } memo = {0};
    const verdict *const judged = judge_step(self->opened, step);
    const digest name = progress_key(self, step);
    const digest file = digest_string(judged->key, judged->found.source);
    if (judged->state != STATE_FAILING ||
        prevents_running(judged->found.what) ||
        met_a_limit(judged->found.what) || judged->fails_when_large) {
        return;
    }
    if (!cache_load(PROGRESS_FOLDER, name, &memo, sizeof memo, NULL) ||
        memo.file != file) {
        memo.before = memo.now;
        memo.now = judge_cases(self->opened, step);
        memo.file = file;
        cache_store(PROGRESS_FOLDER, name, &memo, sizeof memo, NULL);
    }
    if (memo.now.total == 0) {
        return;
    }
    const bool has_changed = memo.before.total == memo.now.total &&
                             memo.before.passed != memo.now.passed;
    text *const to = &shown->parts[has_changed ? SHOW_PROGRESS : SHOW_TALLY];
    text_addf(to, "%u of %u cases right", memo.now.passed, memo.now.total);
    if (has_changed) {
        text_addf(to, ", %s from %u",
                  memo.before.passed < memo.now.passed ? "up" : "down",
                  memo.before.passed);
    }
    text_add(to, ".\n");
}

/* Each part is shown as soon as nothing that is slow to learn can change it. */
static void show_fault(tutor *self, const course_progress *state,
                       report *shown) {
    const verdict *const judged = state->focused;
    const bool is_together = judged == &state->together;
    const short_string title =
        string_of("%s%s", state->focus->stem,
                  is_together ? ", on your own earlier steps" : "");
    const size_t reserve = judged->state == STATE_FAILING ? LEAD_LINES : 0;
    evidence seen = {0};
    if (is_wrong_answer(judged->found.what) || !judged->may_have_cause) {
        const bool may_get_values = is_about_memory(judged->found.what) ||
                                    judged->found.underlying != PROBLEM_NONE;
        const bool may_get_progress = file_exists(
            cache_file(PROGRESS_FOLDER, progress_key(self, state->focus))
                .chars);
        report_set_fault(shown, title.chars, &judged->found, &seen);
        report_print(shown, SHOW_PICTURE,
                     reserve + may_get_values + may_get_progress);
    }
    judge_step(self->opened, state->focus);
    if (!is_together) {
        seen = evidence_gather(self->opened, state->focus, judged);
        add_progress(self, state->focus, shown);
    }
    report_set_fault(shown, title.chars, &judged->found, &seen);
    report_print(shown, SHOW_ADVICE, reserve);
    const repair repaired =
        judge_repair(self->opened, state->focus, &(finding){0});
    add_repair_places(&shown->parts[SHOW_REPAIR], &repaired,
                      self->folder.chars);
    if (judged->found.what == PROBLEM_WRONG_ANSWER &&
        repaired.extent == REPAIR_BY_FAULTS) {
        add_repair_caveat(&shown->parts[SHOW_REPAIR], &repaired,
                          judged->found.source);
    }
    if (judged->state == STATE_FAILING && !is_together) {
        report_shorten_warnings(shown, judged, &repaired);
    }
    if (judged->state == STATE_FAILING &&
        judged->found.what != PROBLEM_BROKEN_RULE) {
        const broken_rules broken = judge_rules(
            self->opened, state->focus,
            &self->task.on_code[state->focus->index], &(finding){0});
        add_broken_rules(&shown->parts[SHOW_NOTES], &broken);
    }
}

bool command_test(tutor *self) {
    course_progress state = {0};
    report shown = {0};
    judge_all(self, &state);
    const step_state focused = state.focused->state;
    if (tutor_switch(self, "ALL")) {
        print_every_test(self, state.focus);
    }
    text *const table = &shown.parts[SHOW_TABLE];
    if (tutor_is_on_exercises(self)) {
        history_add_warning(table, &self->all);
    }
    assignment_add_heading(table, &self->task);
    add_table(table, &self->all, state.verdicts);
    text_add(table, "\n");
    add_remarks(self, &state, &shown);
    add_directions(self, &state, &shown.parts[SHOW_DIRECTIONS]);
    if (state.is_success && self->chosen == NULL && focused != STATE_FAILING) {
        text_add(table,
                 self->task.is_part
                     ? "This assignment is done. To see your points: make "
                       "grade\nTo pack it for handing in: make submit"
                     : "The course is done." COURSE_FINALE);
    } else if (focused != STATE_DONE) {
        show_fault(self, &state, &shown);
    }
    report_print(&shown, SHOW_DIRECTIONS, 0);
    report_free(&shown);

    /* The student reads the handout now, so build what their first save needs.
     */
    if (focused == STATE_TO_DO && !state.is_success) {
        judge_prepare(self->opened, STEP_BIT(state.focus->index));
    }
    return state.is_success;
}
