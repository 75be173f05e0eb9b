/* make test: the table, the first thing that is wrong, and what to do next. */
#include "tutor/commands.h"
#include "tutor/report.h"
#include "tutor/screen.h"

/* Of 24 lines, make's own error message and the next prompt take two. */
#define SCREEN_LINES 22
/* The heading, the test, the advice and what to do next. */
#define LINES_AROUND_DETAIL 6

typedef struct {
    const verdict
        *verdicts[MAX_STEPS]; /* NULL for a step that was not judged */
    verdict together;
    const course_step *focus; /* the step to talk about */
    const verdict *focused;
    bool is_success;
} progress;

static void judge_together(lesson *today, progress *state) {
    state->together.state = state->is_success ? STATE_DONE : STATE_WAITING;
    for (size_t i = 0; state->is_success && i < today->all.length; i++) {
        const course_step *const step = &today->all.steps[i];
        if (step->optional) {
            continue;
        }
        const verdict result = judge_with_own_steps(today->opened, step);
        if (result.state != STATE_DONE) {
            state->together = result;
            state->focus = step;
            state->focused = &state->together;
            state->is_success = false;
        }
    }
}

static void judge_all(lesson *today, progress *state) {
    state->focus = lesson_step(today);
    state->focused = judge_step_at_once(today->opened, state->focus);
    state->is_success = true;
    for (size_t i = 0; i < today->all.length; i++) {
        const course_step *const step = &today->all.steps[i];
        if (today->chosen == NULL || today->chosen == step) {
            state->verdicts[i] = judge_step_at_once(today->opened, step);
            state->is_success &= state->verdicts[i]->state == STATE_DONE ||
                                 (step->optional && today->chosen == NULL);
        }
    }
    if (today->chosen == NULL) {
        judge_together(today, state);
    }
}

/* The table and the fault: all that can be shown before Valgrind has spoken. */
static void add_opening(const lesson *today, const progress *state,
                        string_list *lines) {
    report_table(&today->all, state->verdicts,
                 today->chosen ? NULL : &state->together, lines);
    strings_add(lines, "");
    const bool is_together = state->focused == &state->together;
    const step_state focused = state->focused->state;
    if (state->is_success && today->chosen == NULL &&
        focused != STATE_FAILING) {
        wrap_text(
            "The course is done. Watch your own code run a glider: make run", 0,
            1, lines);
    } else if (focused != STATE_DONE) {
        const path title =
            path_of("%s%s", state->focus->stem,
                    is_together ? ", on your own earlier steps" : "");
        const size_t used = lines->length + LINES_AROUND_DETAIL;
        report_fault(title.chars, state->focused,
                     used + 3 < SCREEN_LINES ? SCREEN_LINES - used : 3, lines);
    }
}

static void add_directions(const lesson *today, const progress *state,
                           string_list *lines) {
    const verdict *const result = state->focused;
    const course_step *const step =
        result->waiting_for != 0 && result->state == STATE_WAITING
            ? &today->all.steps[__builtin_ctz(result->waiting_for)]
            : state->focus;
    const path again = lesson_arguments(today, today->chosen ? step : NULL);
    text words = {0};
    if (result->state == STATE_DONE) {
        text_add(&words,
                 today->chosen ? "To see what comes next: make test" : "");
    } else if (result == &state->together) {
        text_add(
            &words,
            "Each step passes alone, so one counts on something that another's "
            "contract does not promise, such as an order. Then: make test");
    } else if (result->state != STATE_UNJUDGED) {
        text_addf(&words,
                  "%s %s, read handouts/%s.md,\nthen: make test%s. Stuck? make "
                  "hint%s",
                  state->is_success ? "To go further, edit" : "Edit",
                  step_source(step, today->folder.chars).chars, step->stem,
                  again.chars,
                  today->chosen
                      ? path_of(" STEP=%s", step_number(step).chars).chars
                  : result->call > 0 && result->state == STATE_FAILING
                      ? ", make debug"
                      : "");
    }
    const bool has_more = result->state == STATE_FAILING ||
                          result->state == STATE_UNJUDGED ||
                          result->prints[0] != '\0';
    if (result->log[0] != '\0' && has_more) {
        text_addf(&words, "%sLog: %s", words.length > 0 ? ". " : "",
                  result->log);
    }
    wrap_text(text_string(&words), 0, SCREEN_LINES, lines);
    text_free(&words);
}

/* The focused step's come first. Steps that are done may have some too. */
static void add_remarks(const lesson *today, const progress *state, size_t room,
                        string_list *lines) {
    const bool is_failing = state->focused->state == STATE_FAILING;
    const char *prints = state->focused->prints;
    text warnings = {0};
    text_add(&warnings, state->focused->warnings);
    for (size_t i = today->all.length; !is_failing && i-- > 0;) {
        const verdict *const other = state->verdicts[i];
        if (other != NULL && other != state->focused &&
            other->state == STATE_DONE) {
            text_add(&warnings, other->warnings);
            prints = *prints == '\0' ? other->prints : prints;
        }
    }
    /* With no failing call to show, prints are those of many calls in a row. */
    enum { GLIMPSE = 6 };
    report_remarks(text_string(&warnings), prints,
                   is_failing || room < GLIMPSE ? room : GLIMPSE, lines);
    text_free(&warnings);
}

static void add_closing(const lesson *today, const progress *state,
                        string_list *lines) {
    const bool is_quiet =
        state->is_success && state->focused->state != STATE_FAILING;
    if (!is_quiet) {
        report_advice(state->focused, lines);
    }
    string_list last = {0};
    for (size_t i = today->all.length; last.length == 0 && i-- > 0;) {
        wrap_text(state->verdicts[i] ? state->verdicts[i]->unchecked : "", 0, 2,
                  &last);
    }
    add_directions(today, state, &last);
    const size_t used = lines->length + last.length;
    add_remarks(today, state, used < SCREEN_LINES ? SCREEN_LINES - used : 0,
                lines);
    strings_add_all(lines, &last);
    strings_free(&last);
}

bool command_test(lesson *today) {
    if (lesson_judge(today) == NULL) {
        return false;
    }
    progress state = {0};
    judge_all(today, &state);

    /* A wrong answer is shown at once. Its cause may take Valgrind a moment. */
    string_list early = {0};
    if (state.focused->fault == FAULT_WRONG_ANSWER ||
        state.focused->fault == FAULT_ALLOCATION) {
        add_opening(today, &state, &early);
        print_lines(&early, 0);
    }
    judge_step(today->opened, state.focus);

    string_list lines = {0};
    add_opening(today, &state, &lines);
    add_closing(today, &state, &lines);
    print_lines(&lines, early.length);
    strings_free(&lines);
    strings_free(&early);
    return state.is_success;
}
