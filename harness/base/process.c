/* Watching over a job until it ends, or must be ended. */
#include "base/job.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define BUSY_CHANNEL_BYTES 4096

static const int stop_signals[] = {SIGINT, SIGTERM, SIGHUP};
static volatile sig_atomic_t stop_signal;

static void note_stop_signal(int number) {
    stop_signal = number;
}

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool is_told_to_stop(const process *running) {
    return stop_signal != 0 &&
           (stop_signal != SIGINT || running->in_view == NULL);
}

/* Leaves the child unreaped, so that its number cannot be given to another
 * process before its group is killed. */
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) !=
               0 ||
           info.si_pid != 0;
}

static void reap(process *running, process_result *result) {
    int status = 0;
    struct rusage usage = {0};
    kill(-running->id, SIGKILL);
    kill(running->id, SIGKILL);
    while (wait4(running->id, &status, 0, &usage) < 0 && errno == EINTR) {
    }
    running->id = 0;
    /* The search for strays is slow, and a tool that ends well leaves none. */
    if (running->is_tool && WIFEXITED(status)) {
        family_reap();
    } else {
        family_end();
    }
    result->peak_kilobytes = usage.ru_maxrss;
    result->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    if (result->ending == ENDED_BY_EXIT && WIFSIGNALED(status)) {
        const time_t limit = (time_t)running->limits.cpu_seconds;
        const bool spent =
            limit > 0 && usage.ru_utime.tv_sec + usage.ru_stime.tv_sec >= limit;
        result->ending =
            result->code == SIGXCPU || spent ? ENDED_OVER_CPU : ENDED_BY_SIGNAL;
    }
    int cause = 0;
    if (read(running->pipes[LAUNCH_ERROR][READ_END], &cause, sizeof cause) >
        0) {
        result->ending = ENDED_UNSTARTED;
        result->code = cause;
    }
}

/* `*searched` is how much of the channel is known not to hold the line. */
static bool has_line(const text *channel, const char *marker,
                     size_t *searched) {
    const char *const rest = text_string(channel) + *searched;
    const size_t left = channel->length - *searched;
    const size_t length = strlen(marker);
    const char *const found = memmem(rest, left, marker, length);
    if (found == NULL) {
        *searched += left > length ? left - length : 0;
        return false;
    }
    return memchr(found, '\n', left - (size_t)(found - rest)) != NULL;
}

static void supervise(process *running, const char *marker,
                      process_result *result) {
    process_limits *const limits = &running->limits;
    foreground *const view = running->in_view;
    const double start = clock_seconds();
    double last_census = start;
    double idle = 0;
    size_t searched = 0;
    while (result->ending == ENDED_BY_EXIT) {
        if (view != NULL && stop_signal == SIGINT) {
            stop_signal = 0;
            kill(running->id, view->was_interrupted ? SIGKILL : SIGINT);
            view->was_interrupted = true;
        }
        const bool is_busy = result->channel.length > 0 && relay_input(running);
        if (is_told_to_stop(running) || has_ended(running->id)) {
            break;
        }
        /* Waking for each of thousands of short lines would cost the most. */
        if (result->channel.length > BUSY_CHANNEL_BYTES) {
            usleep(500);
        }
        relay_output(running, is_busy ? 0 : 20, result);
        const double now = clock_seconds();
        if (result->channel.length > 0) {
            limits->starting_error_bytes = limits->starting_idle_seconds = 0;
        }
        if (marker != NULL && has_line(&result->channel, marker, &searched)) {
            result->ending = ENDED_NOT_YET;
        } else if (limits->starting_error_bytes > 0 &&
                   result->errors.length > limits->starting_error_bytes) {
            result->ending = ENDED_OVER_ERRORS;
        } else if (limits->clock_seconds > 0 &&
                   now - start > limits->clock_seconds) {
            result->ending = ENDED_OVER_CLOCK;
        } else if (now - last_census >= CENSUS_SECONDS) {
            last_census = now;
            result->ending = family_check(limits, &idle);
        }
    }
    if (result->ending != ENDED_NOT_YET) {
        reap(running, result);
    }
    result->seconds = clock_seconds() - start;
    /* Bounded, in case a writer has escaped us. */
    for (int i = 0; i < 64 && relay_output(running, 0, result); i++) {
    }
}

process_result process_await(process *running, const char *marker) {
    if (running->id == 0) {
        return (process_result){.ending = ENDED_UNSTARTED,
                                .code = running->start_error};
    }
    struct sigaction before[COUNT_OF(stop_signals)];
    const struct sigaction noting = {.sa_handler = note_stop_signal};
    stop_signal = 0;
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++) {
        sigaction(stop_signals[i], NULL, &before[i]);
        if (before[i].sa_handler != SIG_IGN) {
            sigaction(stop_signals[i], &noting, NULL);
        }
    }

    process_result result = {.ending = ENDED_BY_EXIT};
    family_spare(running->id, false);
    supervise(running, marker, &result);
    family_spare(running->id, true);

    for (size_t i = 0; i < COUNT_OF(stop_signals); i++) {
        sigaction(stop_signals[i], &before[i], NULL);
    }
    if (is_told_to_stop(running)) {
        raise(stop_signal);
    } else if (stop_signal != 0) {
        running->in_view->was_interrupted = true;
    }
    return result;
}

void process_stop(process *running) {
    if (running == NULL) {
        return;
    }
    if (running->id != 0) {
        family_spare(running->id, false);
        reap(running, &(process_result){0});
    }
    for (int i = 0; i < PIPE_COUNT; i++) {
        close_end(&running->pipes[i][READ_END]);
        close_end(&running->pipes[i][WRITE_END]);
    }
    free(running);
}

process_result process_run(const command *job) {
    process *const running = process_start(job);
    if (job->in_view == NULL) {
        close_end(&running->pipes[INPUT][WRITE_END]);
    }
    const process_result result = process_await(running, NULL);
    process_stop(running);
    return result;
}

bool process_succeeded(const process_result *result) {
    return result->ending == ENDED_BY_EXIT && result->code == 0;
}

void process_result_free(process_result *result) {
    text_free(&result->output);
    text_free(&result->errors);
    text_free(&result->channel);
}

string_list shell_argv(const char *script) {
    string_list argv = split_words("sh -c");
    strings_add(&argv, script);
    return argv;
}
