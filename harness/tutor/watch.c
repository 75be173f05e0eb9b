/* make watch. It polls the files' contents. That is cheap, and unlike change
 * events or times it works on every file system and with every editor. */
#include "tutor/commands.h"
#include "tutor/screen.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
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
        text contents = {0};
        *is_whole &=
            file_read(files.items[i], &contents) && contents.length > 0;
        sum = digest_bytes(sum, contents.chars, contents.length);
        text_free(&contents);
    }
    strings_free(&files);
    return sum;
}

static digest await_save(tutor *self, digest judged) {
    enum { PATIENCE = 10 };
    for (int unsettled = 0;;) {
        bool is_whole = false;
        const digest now = snapshot(self, &is_whole);
        unsettled = now == judged ? 0 : unsettled + 1;
        if (unsettled > (is_whole ? 0 : PATIENCE)) {
            return now;
        }
        /* This sleeps, unless the terminal or the pipe has been closed. */
        struct pollfd output = {.fd = STDOUT_FILENO};
        if (poll(&output, 1, POLL_MILLISECONDS) > 0 &&
            (output.revents & (POLLHUP | POLLERR)) != 0) {
            tutor_close_judge(self);
            exit(EXIT_SUCCESS);
        }
    }
}

bool command_watch(tutor *self) {
    for (digest judged = 0;;) {
        judged = await_save(self, judged);
        if (self->opened != NULL && !judge_refresh(self->opened)) {
            tutor_close_judge(self);
        }
        if (tutor_judge(self) == NULL) {
            return false;
        }
        fputs(isatty(STDOUT_FILENO) ? "\033[H\033[2J" : "\n", stdout);
        command_test(self);
        judge_warm_up(self->opened);
        say("Watching %s/. Save a file to judge it again; Ctrl-C stops.",
            self->folder.chars);
    }
}
