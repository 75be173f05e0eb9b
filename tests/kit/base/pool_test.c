#include "kit/kit.h"

#include "base/pool.h"
#include "base/process.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TASKS = 12, DYING_TASK = 7 };

static int exit_with_task(size_t task, void *context) {
    (void)context;
    if (task == DYING_TASK) {
        raise(SIGKILL);
    }
    return (int)task + 1;
}

static void add_status(size_t task, int status, void *context) {
    int *const statuses = context;
    statuses[task] += status;
}

static void check_every_task_is_done_once(size_t workers) {
    int statuses[TASKS] = {0};
    ck_assert(pool_run(
        &(pool){TASKS, workers, exit_with_task, add_status, statuses}));
    for (int task = 0; task < TASKS; task++) {
        ck_assert_int_eq(statuses[task], task == DYING_TASK ? -1 : task + 1);
    }
}

KIT_LOOP_TEST(every_task_is_done_once_even_if_sigchld_was_ignored, 3) {
    signal(SIGCHLD, SIG_IGN);
    check_every_task_is_done_once((size_t)_i);
    ck_assert(signal(SIGCHLD, SIG_DFL) == SIG_IGN);
}

static pid_t start_other_child(unsigned seconds) {
    const pid_t id = fork();
    ck_assert_int_ge(id, 0);
    if (id == 0) {
        sleep(seconds);
        _exit(42);
    }
    return id;
}

KIT_TEST(other_children_are_neither_reaped_nor_waited_for) {
    const pid_t ended = start_other_child(0);
    const pid_t lasting = start_other_child(30);
    check_every_task_is_done_once(2);
    int status = 0;
    ck_assert_int_eq(waitpid(lasting, &status, WNOHANG), 0);
    kill(lasting, SIGKILL);
    ck_assert_int_eq(waitpid(lasting, &status, 0), lasting);
    ck_assert_int_eq(waitpid(ended, &status, 0), ended);
    ck_assert_int_eq(WEXITSTATUS(status), 42);
}

static int interrupt_the_caller(size_t task, void *context) {
    (void)task;
    (void)context;
    kill(getppid(), SIGTERM);
    return (int)sleep(30);
}

KIT_TEST(an_interrupt_ends_the_workers_and_the_run) {
    const double start = clock_seconds();
    pool_catch_interrupts();
    ck_assert(!pool_run(
        &(pool){.tasks = TASKS, .workers = 2, .work = interrupt_the_caller}));
    ck_assert_double_lt(clock_seconds() - start, 20);
    ck_assert_int_eq(waitpid(-1, NULL, WNOHANG), -1);
}
