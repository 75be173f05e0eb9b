#include "tutor/try/relay.h"

#include "tutor/screen.h"
#include "tutor/try/support/marks.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_END, WRITE_END };
enum { CANNOT_RUN = 127, TICK_MILLISECONDS = 50 };

static const int passed_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
static volatile sig_atomic_t child, ending_signal;

/* The first Ctrl-C lets the program say where it was. Any other ends it. */
static void pass_signal_on(int number) {
    const int cause = errno;
    if (number != SIGPIPE) {
        kill(child, number == SIGINT && ending_signal == 0 ? SIGINT : SIGKILL);
        ending_signal = number;
    }
    errno = cause;
}

/* Some systems make `resource` signed and some not. This type suits both. */
static void lower_limit(unsigned char resource, rlim_t soft, rlim_t hard) {
    struct rlimit limit;
    getrlimit(resource, &limit);
    limit.rlim_cur = soft < limit.rlim_cur ? soft : limit.rlim_cur;
    limit.rlim_max = hard < limit.rlim_max ? hard : limit.rlim_max;
    setrlimit(resource, &limit);
}

static _Noreturn void become_program(const relay_job *job, const int input[2],
                                     const int output[2]) {
    const int log = open(job->log, O_WRONLY | O_CREAT | O_APPEND, 0600);
    if (job->input_copy != NULL) {
        dup2(input[READ_END], STDIN_FILENO);
    }
    dup2(output[WRITE_END], STDOUT_FILENO);
    dup2(log, STDERR_FILENO);
    close(log);
    for (size_t end = READ_END; end <= WRITE_END; end++) {
        close(input[end]);
        close(output[end]);
    }
    const rlim_t gigabyte = (rlim_t)1 << 30;
    lower_limit(RLIMIT_CPU, RELAY_CPU_SECONDS, RELAY_CPU_SECONDS + 3);
    lower_limit(RLIMIT_CORE, 0, 0);
    lower_limit(RLIMIT_FSIZE, gigabyte / 16, gigabyte / 16);
    if (job->limits_addresses) {
        lower_limit(RLIMIT_AS, gigabyte, gigabyte);
    }
    setenv("DEBUGINFOD_URLS", "",
           true); /* only Valgrind needs to wait for it */
    if (chdir(PATH("./%s", screen_folder())) == 0) {
        execl(job->executable, job->executable, (char *)NULL);
    }
    perror(job->executable);
    _exit(CANNOT_RUN);
}

typedef struct {
    int to_program, from_program; /* -1 once closed */
    FILE *input_copy;
    const char *log;
    char unsent[512]; /* no more than a pipe takes whole */
    size_t unsent_length, printed;
    char last_printed;
} streams;

static void close_stream(int *fd) {
    if (*fd >= 0) {
        close(*fd);
    }
    *fd = -1;
}

static void pass_input(streams *open) {
    if (open->unsent_length == 0) {
        const ssize_t got =
            read(STDIN_FILENO, open->unsent, sizeof open->unsent);
        if (got > 0) {
            open->unsent_length = (size_t)got;
        } else if (got == 0 || errno != EINTR) {
            close_stream(&open->to_program);
        }
    } else if (write(open->to_program, open->unsent, open->unsent_length) > 0) {
        fwrite(open->unsent, 1, open->unsent_length, open->input_copy);
        open->unsent_length = 0;
    } else if (errno != EINTR) {
        close_stream(&open->to_program);
    }
}

static void pass_output(streams *open, relay_result *result) {
    static char bytes[65536];
    const ssize_t got = read(open->from_program, bytes, sizeof bytes);
    if (got == 0) {
        close_stream(&open->from_program);
    }
    if (got <= 0 || result->printed_too_much) {
        return;
    }
    fwrite(bytes, 1, (size_t)got, stdout);
    open->printed += (size_t)got;
    open->last_printed = bytes[got - 1];
    if (fflush(stdout) != 0 && errno == EPIPE) {
        kill(child, SIGKILL);
        ending_signal = SIGPIPE;
    } else if (open->printed > (size_t)RELAY_OUTPUT_MEGABYTES << 20) {
        kill(child, SIGXCPU);
        result->printed_too_much = true;
    }
}

/* An ASan that crashes as it starts may say so without end. */
static bool check_start(const char *log, bool has_ended) {
    text said = {0};
    file_read(log, &said);
    const bool has_started = strstr(text_string(&said), MARK_STARTED) != NULL;
    if (!has_started && !has_ended && said.length > 65536) {
        kill(child, SIGKILL);
    }
    text_free(&said);
    return has_started;
}

/* Ends when the program has, and all that it printed has been shown. */
static void pass_streams(streams *open, relay_result *result) {
    for (bool has_ended = false;;) {
        has_ended = has_ended || waitpid(child, &result->status, WNOHANG) > 0;
        result->has_started =
            result->has_started || check_start(open->log, has_ended);
        const bool takes_input =
            result->has_started && !has_ended && open->to_program >= 0;
        const bool is_sending = open->unsent_length > 0;
        struct pollfd ready[] = {{open->from_program, POLLIN, 0},
                                 {!takes_input ? -1
                                  : is_sending ? open->to_program
                                               : STDIN_FILENO,
                                  is_sending ? POLLOUT : POLLIN, 0}};
        const int count =
            poll(ready, COUNT_OF(ready), has_ended ? 0 : TICK_MILLISECONDS);
        if (has_ended && (count == 0 || result->printed_too_much)) {
            return;
        }
        if (ready[0].revents != 0) {
            pass_output(open, result);
        }
        if (ready[1].revents != 0) {
            pass_input(open);
        }
    }
}

static void watch_child(streams *open, relay_result *result) {
    struct sigaction before[COUNT_OF(passed_signals)];
    const struct sigaction passing = {.sa_handler = pass_signal_on,
                                      .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(passed_signals); i++) {
        sigaction(passed_signals[i], &passing, &before[i]);
    }
    pass_streams(open, result);
    for (size_t i = 0; i < COUNT_OF(passed_signals); i++) {
        sigaction(passed_signals[i], &before[i], NULL);
    }
    if (ending_signal != 0 && ending_signal != SIGINT) {
        raise(ending_signal);
    }
    result->was_interrupted = ending_signal != 0;
    result->printed_anything = open->printed > 0;
    if (open->last_printed != '\n') {
        putchar('\n');
    }
}

bool relay_run(const relay_job *job, relay_result *result) {
    *result = (relay_result){0};
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    FILE *const copy =
        fopen(job->input_copy != NULL ? job->input_copy : "/dev/null", "we");
    fflush(stdout);
    remove(job->log);
    child = copy != NULL && pipe(input) == 0 && pipe(output) == 0 ? fork() : -1;
    if (child == 0) {
        become_program(job, input, output);
    }
    const int cause = errno;
    close_stream(&input[READ_END]);
    close_stream(&output[WRITE_END]);
    streams open = {input[WRITE_END], output[READ_END], copy, job->log,
                    .last_printed = '\n'};
    if (job->input_copy == NULL) {
        close_stream(&open.to_program);
    }
    if (child > 0) {
        watch_child(&open, result);
    }
    close_stream(&open.to_program);
    close_stream(&open.from_program);
    if (copy != NULL) {
        fclose(copy);
    }
    errno = cause;
    return child > 0;
}
