#include "runtime/call.h"

#include "runtime/allocations.h"
#include "runtime/audit.h"
#include "runtime/candidates.h"
#include "runtime/channel.h"
#include "runtime/prints.h"
#include "runtime/sanitizer.h"
#include "runtime/tests.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

/* Each takes the sanitizers a moment, and many blocks are likely from one line.
 */
#define MOST_DESCRIBED 12

static size_t call_number, allocation_to_fail;
static bool has_leaked;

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

bool call_is_in_focus(void) {
    return call_number > 0 && call_number == settings->focus;
}

static void leave_focus(void) {
    if (call_is_in_focus()) {
        _exit(EXIT_SUCCESS);
    }
}

static void check_leaks(bool is_of_one_call) {
    audit_report(is_of_one_call);
    if (allocations_live() > 0 && !has_leaked) {
        has_leaked = true;
        const address_ranges live = allocations_list();
        sanitizer_describe(allocations_newest());
        for (size_t i = 0; i < live.length && live.length <= MOST_DESCRIBED;
             i++) {
            sanitizer_describe((void *)live.items[i].start);
        }
        free(live.items);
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
    candidate_allow_work(0);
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
    candidate_allow_work(size);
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
    if (call_is_in_focus()) {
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
    if (settings->passes_todo && channel_listener == NULL) {
        test_cut_short();
    }
    test_fail();
}

void watched_no_return(const char *file, int line) {
    channel_send(RECORD_NO_RETURN, "%s|%d", file, line);
    test_fail();
}
