/* Starting a job: its pipes, its limits and its exec. */
#include "base/job.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/personality.h>
#include <sys/prctl.h>
#endif

void close_end(int *end) {
    if (*end >= 0) {
        close(*end);
        *end = -1;
    }
}

static bool open_pipes(process *running) {
    memset(running->pipes, -1, sizeof running->pipes);
    for (int i = 0; i < PIPE_COUNT; i++) {
        if (pipe(running->pipes[i]) != 0) {
            return false;
        }
        /* Move them clear of the numbers that the child will need. */
        for (int end = READ_END; end <= WRITE_END; end++) {
            const int fresh = running->pipes[i][end];
            running->pipes[i][end] = fcntl(fresh, F_DUPFD_CLOEXEC, PIPE_COUNT);
            close(fresh);
            if (running->pipes[i][end] < 0) {
                return false;
            }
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

_Noreturn static void become(const command *job, const process *running) {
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
        dup2(running->pipes[INPUT][READ_END], STDIN_FILENO);
    }
    for (int fd = OUTPUT; fd <= CHANNEL; fd++) {
        dup2(running->pipes[fd][WRITE_END], fd);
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
    const int fd = running->pipes[LAUNCH_ERROR][WRITE_END];
    _exit(write(fd, &cause, sizeof cause) > 0 ? 127 : 126);
}

process *process_start(const command *job) {
    process *const running = must_realloc(NULL, 1, sizeof *running);
    *running = (process){.limits = job->limits,
                         .is_tool = job->is_tool,
                         .in_view = job->in_view};
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* Orphans then stay in the family. */
#endif
    const pid_t child = open_pipes(running) ? fork() : -1;
    if (child == 0) {
        become(job, running);
    }
    if (child < 0) {
        running->start_error = errno;
    } else {
        running->id = child;
        family_spare(child, true);
    }
    for (int i = OUTPUT; i < PIPE_COUNT; i++) {
        close_end(&running->pipes[i][WRITE_END]);
    }
    return running;
}
