/* make watch. It polls the files' contents. That is cheap, and unlike change
 * events or times it works on every file system and with every editor. */
#include "tutor/tutor.h"

#include <ctype.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#define POLL_MILLISECONDS 40

/* Sets `*is_whole` to false if a step's file is missing or empty, as it is for
 * a moment while some editors save. */
static digest snapshot(const tutor *self, bool *is_whole) {
    string_list files = {0};
    for (size_t i = 0; i < self->all.length; i++) {
        strings_add(&files,
                    step_source(&self->all.steps[i], self->folder.chars).chars);
    }
    folder_list(self->folder.chars, ".h", &files);
    digest sum = 0;
    *is_whole = true;
    for (size_t i = 0; i < files.length; i++) {
        text contents = file_contents(files.items[i]);
        *is_whole &= contents.length > 0;
        sum = digest_bytes(sum, contents.chars, contents.length);
        text_free(&contents);
    }
    strings_free(&files);
    return sum;
}

typedef enum {
    EVENT_REPORT = '\n', /* a save, or Enter */
    EVENT_HINT = 'h',
    EVENT_LIST = 'l',
    EVENT_QUIT = 'q',
} watch_event;

static bool is_output_closed(void) {
    struct pollfd output = {.fd = STDOUT_FILENO};
    return poll(&output, 1, 0) > 0 &&
           (output.revents & (POLLHUP | POLLERR)) != 0;
}

/* Brings `*judged` up to date if the event is a save. */
static watch_event await_event(const tutor *self, digest *judged) {
    enum { PATIENCE = 10, CONTROL_D = 4 };
    for (int unsettled = 0; !is_output_closed();) {
        bool is_whole = false;
        const digest now = snapshot(self, &is_whole);
        unsettled = now == *judged ? 0 : unsettled + 1;
        if (unsettled > (is_whole ? 0 : PATIENCE)) {
            *judged = now;
            return EVENT_REPORT;
        }
        const int key = tolower(keyboard_await(POLL_MILLISECONDS));
        if (key == CONTROL_D) {
            break;
        }
        if (key == EVENT_REPORT || key == EVENT_HINT || key == EVENT_LIST ||
            key == EVENT_QUIT) {
            return (watch_event)key;
        }
    }
    return EVENT_QUIT;
}

/* Every step, even if only one is watched. */
static void show_list(tutor *self) {
    const course_step *const current = tutor_step(self);
    tutor_prepare(self, ~(step_set)0);
    for (size_t i = 0; i < self->all.length; i++) {
        const course_step *const step = &self->all.steps[i];
        const verdict *only[MAX_STEPS + 1] = {NULL};
        text row = {0};
        only[i] = tutor_verdict(self, step);
        add_table(&row, &self->all, only);
        const char *const aside =
            self->task.is_part ? " (not in this assignment)" : " (optional)";
        printf("%s %s%s\n", step == current ? ">" : " ", trim(row.chars),
               (self->task.graded & STEP_BIT(i)) != 0 ? "" : aside);
        text_free(&row);
    }
    say("\nYou are at %s. Its handout is handouts/%s.md.",
        step_source(current, self->folder.chars).chars, current->stem);
}

static void show_event(tutor *self, watch_event event) {
    fputs(isatty(STDOUT_FILENO) && event != EVENT_HINT ? "\033[H\033[2J" : "\n",
          stdout);
    if (event == EVENT_HINT) { /* under the report that it is about */
        command_hint(self);
    } else if (event == EVENT_LIST) {
        show_list(self);
    } else {
        command_test(self);
    }
    judge_warm_up(tutor_judge(self));
    say(self->has_keys
            ? "Watching %s/. Keys: h hint, l list of steps, Enter report, q "
              "quit"
            : "Watching %s/. Save a file to judge it again; Ctrl-C stops.",
        self->folder.chars);
}

bool command_watch(tutor *self) {
    for (digest judged = 0;;) {
        const watch_event event = await_event(self, &judged);
        keyboard_release();
        if (event == EVENT_QUIT) {
            return true;
        }
        if (self->opened != NULL && !judge_refresh(self->opened)) {
            tutor_close_judge(self);
        }
        history_keep(&self->all);
        self->has_keys = keyboard_is_ours();
        show_event(self, event);
    }
}
