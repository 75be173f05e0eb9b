#include "base/process.h"

#include "base/family.h"
#include "base/foreground.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/personality.h>
#include <sys/prctl.h>
#endif

/* Pipe i becomes the child's descriptor i. The last one closes on exec, and
 * carries errno if there was no exec. */
enum { INPUT, OUTPUT, ERRORS, CHANNEL, LAUNCH_ERROR, PIPE_COUNT };
enum { READ_END, WRITE_END };
typedef struct {
    int ends[PIPE_COUNT][2];
} pipe_set;

struct process {
    pid_t id; /* 0 once it has been reaped, or if it never started */
    int start_error;
    pipe_set pipes;
    process_limits limits;
    bool is_tool;
    foreground *in_view;
};

#define BUSY_CHANNEL_BYTES 4096
#define CENSUS_SECONDS 0.1
#define MEGABYTE ((size_t)1 << 20)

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

static void close_end(int *end) {
    if (*end >= 0) {
        close(*end);
        *end = -1;
    }
}

static bool open_pipes(pipe_set *pipes) {
    memset(pipes, -1, sizeof *pipes);
    for (int i = 0; i < PIPE_COUNT; i++) {
        int fresh[2];
        if (pipe(fresh) != 0) {
            return false;
        }
        /* Move them clear of the numbers that the child will need. */
        for (int end = READ_END; end <= WRITE_END; end++) {
            pipes->ends[i][end] =
                fcntl(fresh[end], F_DUPFD_CLOEXEC, PIPE_COUNT);
            close(fresh[end]);
        }
        if (pipes->ends[i][READ_END] < 0 || pipes->ends[i][WRITE_END] < 0) {
            return false;
        }
    }
    return true;
}

/* Lowers a limit, unless `wanted` is 0. The hard limit lies `grace` above, so
 * that the CPU limit sends SIGXCPU before it sends SIGKILL. Some systems make
 * `resource` signed and some unsigned, and this type converts to either. */
static void lower_limit(unsigned char resource, rlim_t wanted, rlim_t grace) {
    struct rlimit limit;
    if (wanted > 0 && getrlimit(resource, &limit) == 0 &&
        wanted + grace <= limit.rlim_max) {
        setrlimit(resource, &(struct rlimit){wanted, wanted + grace});
    }
}

_Noreturn static void become(const command *job, const pipe_set *pipes) {
    const foreground *const view = job->in_view;
    if (view == NULL) {
        setsid(); /* its own group to kill, and no terminal to meddle with */
    }
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (job->fixed_addresses) {
        personality(ADDR_NO_RANDOMIZE);
    }
#endif
    if (view == NULL || view->input_copy != NULL) {
        dup2(pipes->ends[INPUT][READ_END], STDIN_FILENO);
    }
    for (int fd = OUTPUT; fd <= CHANNEL; fd++) {
        dup2(pipes->ends[fd][WRITE_END], fd);
    }
    lower_limit(RLIMIT_CPU, job->limits.cpu_seconds, view == NULL ? 1 : 3);
    lower_limit(RLIMIT_FSIZE, job->limits.file_megabytes * MEGABYTE, 1);
    lower_limit(RLIMIT_AS, job->limits.address_megabytes * MEGABYTE, 1);
    lower_limit(RLIMIT_CORE, 1, 1);
    lower_limit(RLIMIT_NOFILE, 1024, 1); /* Valgrind fails with billions */
    for (size_t i = 0; job->environment && job->environment[i]; i++) {
        putenv(strdup(job->environment[i]));
    }
    if (job->folder == NULL || chdir(job->folder) == 0) {
        if (job->launch != NULL) {
            job->launch(job, job->launch_context);
        } else {
            execvp(job->argv[0], job->argv);
        }
    }
    const int cause = errno;
    const int fd = pipes->ends[LAUNCH_ERROR][WRITE_END];
    _exit(write(fd, &cause, sizeof cause) > 0 ? 127 : 126);
}

/* Waits briefly for output and takes what there is. Returns whether any of the
 * pipes had news. */
static bool collect(pipe_set *pipes, size_t kept_bytes, int wait_ms,
                    process_result *result) {
    text *const texts[] = {&result->output, &result->errors, &result->channel};
    struct pollfd polled[COUNT_OF(texts)];
    bool all_closed = true;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        polled[i] =
            (struct pollfd){pipes->ends[OUTPUT + i][READ_END], POLLIN, 0};
        all_closed &= polled[i].fd < 0;
    }
    /* Closed pipes nearly always mean that the exit is an instant away. */
    if (all_closed) {
        usleep(200);
        return false;
    }
    if (poll(polled, COUNT_OF(polled), wait_ms) <= 0) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        if (polled[i].revents == 0) {
            continue;
        }
        char buffer[65536];
        const ssize_t got = read(polled[i].fd, buffer, sizeof buffer);
        if (got <= 0) {
            close_end(&pipes->ends[OUTPUT + i][READ_END]);
            continue;
        }
        const size_t room =
            kept_bytes == 0 ? sizeof buffer : kept_bytes - texts[i]->length;
        text_add_bytes(texts[i], buffer,
                       (size_t)got < room ? (size_t)got : room);
    }
    return true;
}

static bool is_told_to_stop(const process *running) {
    return stop_signal != 0 &&
           (stop_signal != SIGINT || running->in_view == NULL);
}

/* The limit that the family has passed, or ENDED_BY_EXIT if none. */
static process_ending check_limits(const process_limits *limits, double elapsed,
                                   double *idle) {
    /* A census reads all of /proc, which the clock alone has no need of. */
    const bool needs_census =
        limits->processes > 0 || limits->memory_megabytes > 0 ||
        limits->idle_seconds > 0 || limits->starting_idle_seconds > 0;
    const family_census census =
        needs_census ? family_count() : (family_census){0};
    /* Where the family cannot be seen, be patient: it may be hard at work. */
    *idle += census.any_awake       ? 0
             : census.processes > 0 ? CENSUS_SECONDS
                                    : CENSUS_SECONDS / 10;
    if (limits->processes > 0 && census.processes > limits->processes) {
        return ENDED_OVER_PROCESSES;
    }
    if (limits->memory_megabytes > 0 &&
        census.resident_bytes / MEGABYTE > limits->memory_megabytes) {
        return ENDED_OVER_MEMORY;
    }
    const unsigned idle_seconds = limits->starting_idle_seconds > 0
                                      ? limits->starting_idle_seconds
                                      : limits->idle_seconds;
    if (idle_seconds > 0 && *idle > idle_seconds) {
        return ENDED_OVER_IDLE;
    }
    if (limits->clock_seconds > 0 && elapsed > limits->clock_seconds) {
        return ENDED_OVER_CLOCK;
    }
    return ENDED_BY_EXIT;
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
    if (read(running->pipes.ends[LAUNCH_ERROR][READ_END], &cause,
             sizeof cause) > 0) {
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
    const size_t kept_bytes = limits->kept_bytes;
    const double start = clock_seconds();
    double last_census = start;
    double idle = 0;
    size_t searched = 0;
    while (result->ending == ENDED_BY_EXIT) {
        if (view != NULL && stop_signal == SIGINT) {
            stop_signal = 0;
            foreground_interrupt(view, running->id);
        }
        const bool is_busy =
            view != NULL && result->channel.length > 0 &&
            foreground_pass_input(view, &running->pipes.ends[INPUT][WRITE_END]);
        if (is_told_to_stop(running) || has_ended(running->id)) {
            break;
        }
        /* Waking for each of thousands of short lines would cost the most. */
        if (result->channel.length > BUSY_CHANNEL_BYTES) {
            usleep(500);
        }
        collect(&running->pipes, kept_bytes, is_busy ? 0 : 20, result);
        foreground_show(view, running->id, &result->output);
        const double now = clock_seconds();
        if (result->channel.length > 0) {
            limits->starting_error_bytes = limits->starting_idle_seconds = 0;
        }
        if (marker != NULL && has_line(&result->channel, marker, &searched)) {
            result->ending = ENDED_NOT_YET;
        } else if (limits->starting_error_bytes > 0 &&
                   result->errors.length > limits->starting_error_bytes) {
            result->ending = ENDED_OVER_ERRORS;
        } else if (now - last_census >= CENSUS_SECONDS) {
            last_census = now;
            result->ending = check_limits(limits, now - start, &idle);
        }
    }
    if (result->ending != ENDED_NOT_YET) {
        reap(running, result);
    }
    result->seconds = clock_seconds() - start;
    /* Bounded, in case a writer has escaped us. */
    for (int i = 0; i < 64 && collect(&running->pipes, kept_bytes, 0, result);
         i++) {
        foreground_show(view, running->id, &result->output);
    }
}

process *process_start(const command *job) {
    process *const running = must_realloc(NULL, 1, sizeof *running);
    *running = (process){.limits = job->limits,
                         .is_tool = job->is_tool,
                         .in_view = job->in_view};
    family_adopt_orphans();
    const pid_t child = open_pipes(&running->pipes) ? fork() : -1;
    if (child == 0) {
        become(job, &running->pipes);
    }
    if (child < 0) {
        running->start_error = errno;
    } else {
        running->id = child;
        family_spare(child, true);
    }
    for (int i = OUTPUT; i < PIPE_COUNT; i++) {
        close_end(&running->pipes.ends[i][WRITE_END]);
    }
    return running;
}

/* We hold the pipe's other end too, so a dead reader brings no SIGPIPE. */
void process_send(process *running, const void *bytes, size_t length) {
    (void)!write(running->pipes.ends[INPUT][WRITE_END], bytes, length);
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
        close_end(&running->pipes.ends[i][READ_END]);
        close_end(&running->pipes.ends[i][WRITE_END]);
    }
    free(running);
}

process_result process_run(const command *job) {
    process *const running = process_start(job);
    if (job->input != NULL) {
        process_send(running, job->input, strlen(job->input));
    }
    if (job->in_view == NULL) {
        close_end(&running->pipes.ends[INPUT][WRITE_END]);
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
