#include "base/pool.h"

#include "base/text.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sched.h>
#include <sys/prctl.h>
#endif

typedef struct {
    pid_t id;
    size_t task;
} worker;

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP};
static volatile sig_atomic_t interrupted;

static void note_interrupt(int number) {
    interrupted = number;
}

/* A signal that is being ignored, as under nohup, stays ignored. */
static void handle_interrupts(void (*handler)(int)) {
    for (size_t i = 0; i < COUNT_OF(interrupts); i++) {
        struct sigaction before;
        sigaction(interrupts[i], NULL, &before);
        if (before.sa_handler != SIG_IGN) {
            sigaction(interrupts[i], &(struct sigaction){.sa_handler = handler},
                      NULL);
        }
    }
}

void pool_catch_interrupts(void) {
    handle_interrupts(note_interrupt);
}

size_t usable_cores(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return (size_t)CPU_COUNT(&allowed);
    }
#endif
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 1 ? (size_t)cores : 1;
}

static pid_t start_worker(const pool *plan, size_t task) {
    const pid_t caller = getpid();
    fflush(NULL);
    const pid_t id = fork();
    if (id != 0) {
        return id;
    }
    handle_interrupts(SIG_DFL);
    signal(SIGCHLD, SIG_DFL);
#ifdef __linux__
    /* SIGTERM lets process_run end the student's processes first. */
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    const int status = interrupted || getppid() != caller
                           ? EXIT_FAILURE
                           : plan->work(task, plan->context);
    fflush(NULL);
    _exit(status);
}

/* Returns the place of a worker that has ended, or else `count`. */
static size_t reap_worker(const worker *busy, size_t count, int *status) {
    for (size_t i = 0; i < count; i++) {
        int how = 0;
        const pid_t ended = waitpid(busy[i].id, &how, WNOHANG);
        if (ended != 0) {
            *status = ended > 0 && WIFEXITED(how) ? WEXITSTATUS(how) : -1;
            return i;
        }
    }
    return count;
}

/* Returns the place of the next worker to end. Signals are held back except
 * while it sleeps, so that none can slip in between looking and sleeping. */
static size_t await_worker(const worker *busy, size_t count, int *status) {
    sigset_t held;
    sigset_t before;
    sigfillset(&held);
    sigprocmask(SIG_BLOCK, &held, &before);
    sigset_t asleep = before;
    sigdelset(&asleep, SIGCHLD);
    size_t ended = 0;
    while ((ended = reap_worker(busy, count, status)) == count) {
        for (size_t i = 0; interrupted && i < count; i++) {
            kill(busy[i].id, SIGTERM);
        }
        sigsuspend(&asleep);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return ended;
}

static void report(const pool *plan, size_t task, int status) {
    if (plan->finished != NULL && !interrupted) {
        plan->finished(task, status, plan->context);
    }
}

/* Only a signal that has a handler ends sigsuspend. */
static void wake_up(int number) {
    (void)number;
}

bool pool_run(const pool *plan) {
    struct sigaction before;
    sigaction(
        SIGCHLD,
        &(struct sigaction){.sa_handler = wake_up, .sa_flags = SA_RESTART},
        &before);
    const size_t most = plan->workers > 0 ? plan->workers : 1;
    worker *const busy = must_realloc(NULL, most, sizeof *busy);
    size_t count = 0;
    for (size_t next = 0; count > 0 || (next < plan->tasks && !interrupted);) {
        if (count == most || next == plan->tasks || interrupted) {
            int status = 0;
            const size_t ended = await_worker(busy, count, &status);
            report(plan, busy[ended].task, status);
            busy[ended] = busy[--count];
            continue;
        }
        const pid_t id = start_worker(plan, next);
        if (id < 0) {
            report(plan, next++, -1);
        } else {
            busy[count++] = (worker){id, next++};
        }
    }
    free(busy);
    sigaction(SIGCHLD, &before, NULL);
    return !interrupted;
}
