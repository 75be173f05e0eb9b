#include "runtime/call.h"

#include "runtime/allocations.h"
#include "runtime/channel.h"
#include "runtime/fuel.h"
#include "runtime/prints.h"
#include "runtime/sanitizer.h"
#include "runtime/tests.h"

#include "life/testing.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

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
        CHANNEL_SEND(RECORD_SLOW, "");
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
    if (allocations_live() > 0 && !has_leaked) {
        has_leaked = true;
        sanitizer_describe(allocations_newest());
        CHANNEL_SEND(RECORD_LEAK, digits(is_of_one_call).chars,
                     digits(allocations_live()).chars);
    }
}

void call_start_counting(void) {
    call_number = 0;
}

void call_start_test(void) {
    leave_focus();
    fail_allocation(0);
    allocations_forget();
    fuel_refill(0);
    restart_timer();
}

void call_end_test(void) {
    leave_focus();
    restart_timer();
    check_leaks(false);
}

void call_announce(const char *description, size_t cells,
                   size_t failing_allocation) {
    enum { SHOWN = 140 };
    leave_focus();
    restart_timer();
    fuel_refill(cells);
    allocation_to_fail = failing_allocation;
    text function = {0};
    text shown = {0};
    text_add_bytes(&function, description, strcspn(description, "("));
    text_add_bytes(&shown, description, strnlen(description, SHOWN));
    text_add(&shown, description[shown.length] == '\0' ? "" : " ...");
    CHANNEL_SEND(RECORD_CALL, digits(++call_number).chars,
                 text_string(&function), digits(cells).chars,
                 text_string(&shown), digits(failing_allocation).chars);
    text_free(&shown);
    text_free(&function);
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
    CHANNEL_SEND(RECORD_TODO, file, digits((uint64_t)line).chars, function);
    if (settings->keeps_going) {
        test_fail(); /* the step's other functions may be written */
    }
    _exit(EXIT_FAILURE);
}

void watched_no_return(const char *file, int line) {
    CHANNEL_SEND(RECORD_NO_RETURN, file, digits((uint64_t)line).chars);
    if (settings->keeps_going) {
        test_fail();
    }
    _exit(EXIT_FAILURE);
}
