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
static digest snapshot(const lesson *today, bool *is_whole) {
    string_list files = {0};
    for (size_t i = 0; i < today->all.length; i++) {
        strings_add(
            &files,
            step_source(&today->all.steps[i], today->folder.chars).chars);
    }
    folder_list(today->folder.chars, ".h", &files);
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

static digest await_save(const lesson *today, digest judged) {
    enum { PATIENCE = 10 };
    for (int unsettled = 0;;) {
        bool is_whole = false;
        const digest now = snapshot(today, &is_whole);
        unsettled = now == judged ? 0 : unsettled + 1;
        if (unsettled > (is_whole ? 0 : PATIENCE)) {
            return now;
        }
        /* This sleeps, unless the terminal or the pipe has been closed. */
        struct pollfd output = {.fd = STDOUT_FILENO};
        if (poll(&output, 1, POLL_MILLISECONDS) > 0 &&
            (output.revents & (POLLHUP | POLLERR)) != 0) {
            exit(EXIT_SUCCESS);
        }
    }
}

bool command_watch(lesson *today) {
    for (digest judged = 0;;) {
        judged = await_save(today, judged);
        if (lesson_judge(today) == NULL) {
            return false;
        }
        fputs(isatty(STDOUT_FILENO) ? "\033[H\033[2J" : "\n", stdout);
        command_test(today);
        lesson_close_judge(today);
        say("Watching %s/. Save a file to judge it again; Ctrl-C stops.",
            today->folder.chars);
    }
}
