#include "runtime/call.h"

#include "runtime/allocations.h"
#include "runtime/audit.h"
#include "runtime/channel.h"
#include "runtime/prints.h"
#include "runtime/sanitizer.h"
#include "runtime/tests.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

static size_t call_number, allocation_to_fail;
static bool has_leaked;
static uint64_t work_left = 1000000;

/* Enough for a quadratic call on an input of this size, times
 * settings->work_limit.
 */
static void reset_work_left(size_t size) {
    const uint64_t items = 8 * (uint64_t)size + 100;
    work_left = 30 * items * items * settings->work_limit;
}

void __sanitizer_cov_trace_pc(void) { /* NOLINT(bugprone-reserved-identifier) */
    if (--work_left == 0) {
        channel_send(RECORD_WORK_LIMIT, NULL);
        _exit(EXIT_FAILURE);
    }
}

/* SIGPROF ends the program. It counts CPU time, which load changes little. A
 * run that comes near a limit says so, as another might fall on its other side.
 */
static void restart_timer(void) {
    static double allowed, spent_in_all;
    static bool has_warned;
    if (settings->call_seconds == 0) {
        return;
    }
    const time_t seconds =
        (time_t)settings->call_seconds * (settings->is_patient ? 2 : 1);
    struct itimerval left;
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = seconds},
              &left);
    const double spent = allowed - (double)left.it_value.tv_sec -
                         (double)left.it_value.tv_usec / 1e6;
    allowed = (double)seconds;
    spent_in_all += spent > 0 ? spent : 0;
    const double worst = spent > spent_in_all / CALLS_IN_A_RUN
                             ? spent
                             : spent_in_all / CALLS_IN_A_RUN;
    if (2 * worst > settings->call_seconds && !has_warned) {
        has_warned = true;
        channel_send(RECORD_SLOW, NULL);
    }
    if (worst > settings->call_seconds) {
        raise(SIGPROF);
    }
}

static bool is_in_focus(void) {
    return call_number > 0 && call_number == settings->focus;
}

static void leave_focus(void) {
    if (is_in_focus()) {
        _exit(EXIT_SUCCESS);
    }
}

static void check_leaks(bool is_of_one_call) {
    audit_report(is_of_one_call);
    if (allocations_live() > 0 && !has_leaked) {
        has_leaked = true;
        sanitizer_describe(allocations_newest());
        channel_send(RECORD_LEAK, "%d|%zu", is_of_one_call, allocations_live());
    }
}

void call_start_counting(void) {
    call_number = 0;
}

void call_start_test(void) {
    leave_focus();
    fail_allocation(0);
    allocations_forget();
    audit_start_test();
    reset_work_left(0);
    restart_timer();
}

void call_end_test(void) {
    leave_focus();
    restart_timer();
    check_leaks(false);
}

void call_announce(const char *description, size_t size,
                   size_t failing_allocation) {
    enum { SHOWN = 140 };
    leave_focus();
    restart_timer();
    reset_work_left(size);
    allocation_to_fail = failing_allocation;
    channel_send(RECORD_CALL, "%zu|%.*s|%zu|%.*s%s|%zu", ++call_number,
                 (int)strcspn(description, "("), description, size, SHOWN,
                 description, strlen(description) > SHOWN ? " ..." : "",
                 failing_allocation);
}

__attribute__((noinline)) void call_in_focus(void) {
    prints_allow();
}

void call_check_focus(void) {
    if (is_in_focus()) {
        call_in_focus();
    }
}

__attribute__((noinline)) void call_begin(void) {
    call_check_focus();
    fail_allocation(allocation_to_fail);
}

__attribute__((noinline)) void call_end(void) {
    fail_allocation(0);
    leave_focus();
}

void call_check_leaks(void) {
    check_leaks(true);
}

bool call_has_leaked(void) {
    return has_leaked;
}

void watched_todo(const char *file, int line, const char *function, ...) {
    channel_send(RECORD_TODO, "%s|%d|%s", file, line, function);
    test_fail();
}

void watched_no_return(const char *file, int line) {
    channel_send(RECORD_NO_RETURN, "%s|%d", file, line);
    test_fail();
}
