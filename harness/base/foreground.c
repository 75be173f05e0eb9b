#include "base/foreground.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

bool foreground_pass_input(foreground *view, int *to_job) {
    struct pollfd both[] = {{STDIN_FILENO, POLLIN, 0}, {*to_job, POLLOUT, 0}};
    char bytes[512]; /* no more than a pipe takes whole */
    if (view->input_copy == NULL || poll(both, COUNT_OF(both), 0) < 2) {
        return false;
    }
    const ssize_t got = read(STDIN_FILENO, bytes, sizeof bytes);
    if (got > 0) {
        (void)!write(*to_job, bytes, (size_t)got);
        fwrite(bytes, 1, (size_t)got, view->input_copy);
    } else if (got == 0 || errno != EINTR) {
        close(*to_job);
        *to_job = -1;
    }
    return got > 0;
}

void foreground_show(foreground *view, pid_t job, text *output) {
    if (view == NULL) {
        return;
    }
    if (output->length > 0 && view->printed <= view->most_printed) {
        fwrite(output->chars, 1, output->length, stdout);
        fflush(stdout);
        view->printed += output->length;
        view->is_mid_line = output->chars[output->length - 1] != '\n';
        if (view->printed > view->most_printed && job != 0) {
            kill(job, SIGXCPU);
        }
    }
    text_free(output);
}

void foreground_interrupt(foreground *view, pid_t job) {
    kill(job, view->was_interrupted ? SIGKILL : SIGINT);
    view->was_interrupted = true;
}
