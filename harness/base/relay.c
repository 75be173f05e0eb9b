#include "base/job.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

static void show(const process *running, const char *bytes, size_t length) {
    foreground *const view = running->in_view;
    if (view->printed > view->most_printed) {
        return;
    }
    fwrite(bytes, 1, length, stdout);
    fflush(stdout);
    view->printed += length;
    view->is_mid_line = bytes[length - 1] != '\n';
    if (view->printed > view->most_printed && running->id != 0) {
        kill(running->id, SIGXCPU);
    }
}

static void take(process *running, int source, text *kept) {
    char buffer[65536];
    int *const end = &running->pipes[source][READ_END];
    const ssize_t got = read(*end, buffer, sizeof buffer);
    const size_t most = running->limits.kept_bytes;
    const size_t room = most == 0 ? sizeof buffer : most - kept->length;
    if (got <= 0) {
        close_end(end);
    } else if (source == OUTPUT && running->in_view != NULL) {
        show(running, buffer, (size_t)got);
    } else {
        text_add_bytes(kept, buffer, (size_t)got < room ? (size_t)got : room);
    }
}

bool relay_output(process *running, int wait_ms, process_result *result) {
    text *const kept[] = {&result->output, &result->errors, &result->channel};
    struct pollfd ends[] = {{running->pipes[OUTPUT][READ_END], POLLIN, 0},
                            {running->pipes[ERRORS][READ_END], POLLIN, 0},
                            {running->pipes[CHANNEL][READ_END], POLLIN, 0}};
    /* Closed pipes nearly always mean that the exit is an instant away. */
    if (ends[0].fd < 0 && ends[1].fd < 0 && ends[2].fd < 0) {
        usleep(200);
        return false;
    }
    const bool has_news = poll(ends, COUNT_OF(ends), wait_ms) > 0;
    for (int i = 0; has_news && i < (int)COUNT_OF(ends); i++) {
        if (ends[i].revents != 0) {
            take(running, OUTPUT + i, kept[i]);
        }
    }
    return has_news;
}

bool relay_input(process *running) {
    int *const to_job = &running->pipes[INPUT][WRITE_END];
    struct pollfd both[] = {{STDIN_FILENO, POLLIN, 0}, {*to_job, POLLOUT, 0}};
    if (running->in_view == NULL || running->in_view->input_copy == NULL ||
        poll(both, COUNT_OF(both), 0) < 2) {
        return false;
    }
    char bytes[512]; /* no more than a pipe takes whole */
    const ssize_t got = read(STDIN_FILENO, bytes, sizeof bytes);
    if (got > 0) {
        process_send(running, bytes, (size_t)got);
        fwrite(bytes, 1, (size_t)got, running->in_view->input_copy);
    } else if (got == 0 || errno != EINTR) {
        close_end(to_job);
    }
    return got > 0;
}

/* We hold the pipe's other end too, so a dead reader brings no SIGPIPE. */
void process_send(process *running, const void *bytes, size_t length) {
    (void)!write(running->pipes[INPUT][WRITE_END], bytes, length);
}
