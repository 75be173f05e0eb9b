/* make test: the table, the first thing that is wrong, and what to do next. */
#include "explain/explain.h"
#include "explain/repair.h"
#include "tutor/commands.h"
#include "tutor/report.h"
#include "tutor/screen.h"

/* Of 24 lines, make's own error message and the next prompt take two. */
#define SCREEN_LINES 22
/* The heading, the test, the advice, the place and what to do next. */
#define LINES_AROUND_DETAIL 7

typedef struct {
    const verdict
        *verdicts[MAX_STEPS]; /* NULL for a step that was not judged */
    verdict together;
    const course_step *focus; /* the step to talk about */
    const verdict *focused;
    finding found; /* its finding, less what the search contradicts */
    repair mended;
    bool is_success;
} progress;

static void judge_together(tutor *self, progress *state) {
    state->together.state = state->is_success ? STATE_DONE : STATE_WAITING;
    for (size_t i = 0; state->is_success && i < self->all.length; i++) {
        const course_step *const step = &self->all.steps[i];
        if (step->optional) {
            continue;
        }
        const verdict judged = judge_with_own_steps(self->opened, step);
        if (judged.state != STATE_DONE) {
            state->together = judged;
            state->focus = step;
            state->focused = &state->together;
            state->is_success = false;
        }
    }
}

static void judge_all(tutor *self, progress *state) {
    if (self->chosen != NULL) {
        tutor_prepare(self, STEP_BIT(self->chosen->index));
    }
    state->focus = tutor_step(self);
    state->focused = judge_step_at_once(self->opened, state->focus);
    state->is_success = true;
    for (size_t i = 0; i < self->all.length; i++) {
        const course_step *const step = &self->all.steps[i];
        if (self->chosen == NULL || self->chosen == step) {
            state->verdicts[i] = judge_step_at_once(self->opened, step);
            state->is_success &= state->verdicts[i]->state == STATE_DONE ||
                                 (step->optional && self->chosen == NULL);
        }
    }
    if (self->chosen == NULL) {
        judge_together(self, state);
    }
}

/* The table and the fault: all that can be shown before Valgrind has spoken. */
static void add_opening(const tutor *self, const progress *state,
                        string_list *lines) {
    report_table(&self->all, state->verdicts,
                 self->chosen ? NULL : &state->together, lines);
    strings_add(lines, "");
    const bool is_together = state->focused == &state->together;
    const step_state focused = state->focused->state;
    if (state->is_success && self->chosen == NULL && focused != STATE_FAILING) {
        wrap_text(
            "The course is done. Watch your own code run a glider: make run", 0,
            1, lines);
    } else if (focused != STATE_DONE) {
        const path title =
            path_of("%s%s", state->focus->stem,
                    is_together ? ", on your own earlier steps" : "");
        const size_t used = lines->length + LINES_AROUND_DETAIL;
        report_fault(title.chars, &state->found,
                     used + 3 < SCREEN_LINES ? SCREEN_LINES - used : 3, lines);
    }
}

static void add_directions(const tutor *self, const progress *state,
                           string_list *lines) {
    const verdict *const judged = state->focused;
    const course_step *const step =
        judged->waiting_for != 0 && judged->state == STATE_WAITING
            ? &self->all.steps[__builtin_ctz(judged->waiting_for)]
            : state->focus;
    const path again = tutor_arguments(self, self->chosen ? step : NULL);
    text words = {0};
    if (judged->state == STATE_DONE) {
        text_add(&words,
                 self->chosen ? "To see what comes next: make test" : "");
    } else if (judged == &state->together) {
        text_add(
            &words,
            "Each step passes alone, so one counts on something that another's "
            "contract does not promise, such as an order. Then: make test");
    } else if (judged->state != STATE_UNJUDGED) {
        text_addf(&words,
                  "%s %s, read handouts/%s.md,\nthen: make test%s. Stuck? make "
                  "hint%s",
                  state->is_success ? "To go further, edit" : "Edit",
                  step_source(step, self->folder.chars).chars, step->stem,
                  again.chars,
                  self->chosen || again.chars[0] != '\0' ? again.chars
                  : judged->replay.focus > 0 && judged->state == STATE_FAILING
                      ? ", make debug"
                      : "");
    }
    const bool has_more = judged->state == STATE_FAILING ||
                          judged->state == STATE_UNJUDGED ||
                          judged->prints[0] != '\0';
    if (judged->log[0] != '\0' && has_more) {
        text_addf(&words, "%sLog: %s", words.length > 0 ? ". " : "",
                  judged->log);
    }
    wrap_text(text_string(&words), 0, SCREEN_LINES, lines);
    text_free(&words);
}

/* The focused step's come first. Steps that are done may have some too. */
static void add_remarks(const tutor *self, const progress *state, size_t room,
                        string_list *lines) {
    const bool is_failing = state->focused->state == STATE_FAILING;
    const char *prints = state->focused->prints;
    text warnings = {0};
    add_warnings(&warnings, state->focused);
    for (size_t i = self->all.length; !is_failing && i-- > 0;) {
        const verdict *const other = state->verdicts[i];
        if (other != NULL && other != state->focused &&
            other->state == STATE_DONE) {
            add_warnings(&warnings, other);
            prints = *prints == '\0' ? other->prints : prints;
        }
    }
    /* With no failing call to show, prints are those of many calls in a row. */
    enum { GLIMPSE = 6 };
    report_remarks(text_string(&warnings), prints,
                   is_failing || room < GLIMPSE ? room : GLIMPSE, lines);
    text_free(&warnings);
}

static void add_finding_advice(const progress *state, string_list *lines) {
    if (!state->is_success || state->focused->state == STATE_FAILING) {
        report_advice(&state->found, lines);
    }
}

static void add_closing(const tutor *self, const progress *state,
                        string_list *lines) {
    text places = {0};
    string_list each = {0};
    add_repair_places(&places, &state->mended, self->folder.chars);
    strings_add_lines(&each, text_string(&places));
    /* The first names the file, and is never cut. A second choice needs room.
     */
    for (size_t i = 0;
         i < each.length && (i < 2 || state->mended.edit_count > 1 ||
                             lines->length + 3 < SCREEN_LINES);
         i++) {
        wrap_text(each.items[i], 0, i == 0 ? SCREEN_LINES : 1, lines);
    }
    strings_free(&each);
    text_free(&places);

    string_list last = {0};
    for (size_t i = self->all.length; last.length == 0 && i-- > 0;) {
        wrap_text(state->verdicts[i]
                      ? explain_unchecked(state->verdicts[i]->checkers)
                      : "",
                  0, 2, &last);
    }
    add_directions(self, state, &last);
    const size_t used = lines->length + last.length;
    add_remarks(self, state, used < SCREEN_LINES ? SCREEN_LINES - used : 0,
                lines);
    strings_add_all(lines, &last);
    strings_free(&last);
}

typedef enum { PART_OPENING, PART_ADVICE, PART_CLOSING } report_part;

/* Prints what is new of the report up to `last`. Returns the lines shown so
 * far.
 */
static size_t show(const tutor *self, const progress *state, report_part last,
                   size_t shown) {
    string_list lines = {0};
    add_opening(self, state, &lines);
    if (last >= PART_ADVICE) {
        add_finding_advice(state, &lines);
    }
    if (last >= PART_CLOSING) {
        add_closing(self, state, &lines);
    }
    print_lines(&lines, shown);
    shown = lines.length;
    strings_free(&lines);
    return shown;
}

bool command_test(tutor *self) {
    if (tutor_judge(self) == NULL) {
        return false;
    }
    progress state = {0};
    judge_all(self, &state);

    /* Each part is shown as soon as neither Valgrind nor the search can change
     * it. */
    state.found = state.focused->found;
    size_t shown = 0;
    if (is_wrong_answer(state.found.what) &&
        state.found.underlying == PROBLEM_NONE) {
        shown = show(self, &state, PART_OPENING, shown);
    }
    judge_step(self->opened, state.focus);
    state.found = state.focused->found;
    shown = show(self, &state, PART_ADVICE, shown);
    state.mended = judge_repair(self->opened, state.focus);
    show(self, &state, PART_CLOSING, shown);

    /* The student reads the handout now, so build what their first save needs.
     */
    if (state.focused->state == STATE_TO_DO && !state.is_success) {
        judge_prepare(self->opened, STEP_BIT(state.focus->index));
    }
    return state.is_success;
}
