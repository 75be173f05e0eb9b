#include "grader/class/pool.h"

#include "base/text.h"

#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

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
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0
               ? (size_t)CPU_COUNT(&cores)
               : 1;
}

static pid_t start_worker(const pool *plan, size_t task) {
    fflush(NULL);
    const pid_t id = fork();
    if (id == 0) {
        handle_interrupts(SIG_DFL);
        /* SIGTERM lets process_run end the student's processes first. */
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        _exit(interrupted ? EXIT_FAILURE : plan->work(task, plan->context));
    }
    return id;
}

/* Returns how many are still busy. */
static size_t await_worker(const pool *plan, worker *busy, size_t count) {
    for (size_t i = 0; interrupted && i < count; i++) {
        kill(busy[i].id, SIGTERM);
    }
    int status = 0;
    const pid_t ended = wait(&status);
    for (size_t i = 0; i < count; i++) {
        if (busy[i].id == ended) {
            if (!interrupted) {
                plan->finished(busy[i].task,
                               WIFEXITED(status) ? WEXITSTATUS(status) : -1,
                               plan->context);
            }
            busy[i] = busy[count - 1];
            return count - 1;
        }
    }
    return count;
}

bool pool_run(const pool *plan) {
    worker *const busy = must_realloc(NULL, plan->workers, sizeof *busy);
    size_t count = 0;
    for (size_t next = 0; count > 0 || (next < plan->tasks && !interrupted);) {
        if (count == plan->workers || next == plan->tasks || interrupted) {
            count = await_worker(plan, busy, count);
            continue;
        }
        const pid_t id = start_worker(plan, next);
        if (id < 0) {
            plan->finished(next++, -1, plan->context);
        } else {
            busy[count++] = (worker){id, next++};
        }
    }
    free(busy);
    return !interrupted;
}
