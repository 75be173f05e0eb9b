/* Running a program that may misbehave, and leaving nothing of it behind. */
#ifndef BASE_PROCESS_H
#define BASE_PROCESS_H

#include "base/files.h"

#include <stdio.h>

/* The descriptor of a third output, for reports that prints cannot mix with. */
#define PROCESS_CHANNEL_FD 3

/* 0 means no limit. CPU time and idle time do not depend on how busy the
 * machine is, so prefer them to the clock. */
typedef struct {
    unsigned cpu_seconds;  /* for each process */
    unsigned idle_seconds; /* in total, with every process asleep */
    unsigned clock_seconds;
    unsigned memory_megabytes;  /* resident, all processes together */
    unsigned address_megabytes; /* for each process; no sanitizer can bear it */
    unsigned processes;
    unsigned file_megabytes; /* for each file written */
    size_t kept_bytes;       /* of each output; the rest is read and dropped */

    /* These hold until its first byte on the channel. */
    unsigned starting_idle_seconds; /* in place of idle_seconds */
    size_t starting_error_bytes;
} process_limits;

/* A launcher may make a folder for temporary files, named as the job's is but
 * with this at its end. */
#define TEMPORARY_SUFFIX ".tmp"

/* For a job with a person at the keyboard. It keeps the terminal, and its
 * output is shown as it comes in place of being kept. The first Ctrl-C is
 * passed on, so that it can say where it was, and the second kills it. Neither
 * ends us. */
typedef struct {
    /* Takes a copy of our input, which it gets once it has written on the
     * channel. With NULL it has our input itself, and nothing is read ahead. */
    FILE *input_copy;
    size_t most_printed; /* beyond this it gets SIGXCPU, and no more is shown */

    /* These start at 0, and are filled in. */
    size_t printed;
    bool is_mid_line, was_interrupted;
} foreground;

typedef struct command command;

/* Called in the child, in place of exec, once its folder, environment, limits
 * and descriptors 0 to 3 are in place. It returns only if it could not run the
 * command, with errno set. */
typedef void (*launch_fn)(const command *job, void *context);

struct command {
    char *const *argv;  /* argv[0] is looked up in PATH */
    const char *folder; /* where it runs; NULL for here */
    /* "NAME=value" strings to add to the environment, then NULL. Or NULL. */
    const char *const *environment;
    bool makes_files; /* whether the caller wants what it leaves in folder */
    bool is_tool;     /* it may read untrusted code, but runs none */
    bool fixed_addresses; /* the same on every run, where the system allows */
    process_limits limits;
    foreground *in_view; /* NULL for a job that runs unseen */
    launch_fn launch;    /* NULL for plain exec */
    void *launch_context;
};

typedef enum {
    ENDED_BY_EXIT,   /* `code` is the exit status */
    ENDED_BY_SIGNAL, /* `code` is the signal */
    ENDED_UNSTARTED, /* `code` is the errno */
    ENDED_OVER_CPU,
    ENDED_OVER_IDLE,
    ENDED_OVER_CLOCK,
    ENDED_OVER_MEMORY,
    ENDED_OVER_PROCESSES,
    ENDED_OVER_ERRORS, /* starting_error_bytes */
    ENDED_NOT_YET,     /* only from process_await */
} process_ending;

typedef struct {
    process_ending ending;
    int code;
    text output, errors, channel;
    double seconds;      /* on the clock */
    long peak_kilobytes; /* resident, of the largest process */
} process_result;

/* Runs the command to its end or its limit, then kills whatever it started.
 * If SIGINT, SIGTERM or SIGHUP arrives, it kills them and then lets the signal
 * take its course. The caller's only other children at the time must be those
 * of process_start. Free the result. */
process_result process_run(const command *job);

/* A program that stays up between requests, with its standard input open. */
typedef struct process process;

/* Returns at once. A failure to start is for process_await to report. */
process *process_start(const command *job);

/* Writes under 4,096 bytes to its standard input. */
void process_send(process *running, const void *bytes, size_t length);

/* Like process_run, but it also returns, with ENDED_NOT_YET, once the channel
 * holds a whole line that starts with `marker`. The result holds what came
 * since the last call, and the limits on time asleep and on the clock start
 * afresh. After any other ending, only process_stop may follow. */
process_result process_await(process *running, const char *marker);

/* Kills it and all that it started, and frees `running` unless that is NULL. */
void process_stop(process *running);

bool process_succeeded(const process_result *result);
void process_result_free(process_result *result);

/* The argv that has sh run `script`. Words added to it become $0, $1 and so on.
 * Free it. */
string_list shell_argv(const char *script);

/* Seconds since some fixed moment, for measuring how long things take. */
double clock_seconds(void);

#endif
