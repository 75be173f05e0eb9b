#include "support/call.h"

#include "life/testing.h"
#include "support/allocations.h"
#include "support/channel.h"
#include "support/prints.h"

#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

static size_t call_number, allocation_to_fail;
static bool has_failed, has_leaked;

/* SIGPROF ends the program. It counts CPU time, so load makes no difference. */
static void restart_timer(void) {
    const time_t seconds = (time_t)setting_value(SETTING_CALL_SECONDS);
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = seconds},
              NULL);
}

void call_start_test(void) {
    has_failed = false;
    fail_allocation(0);
    allocations_forget();
    restart_timer();
}

void call_announce(const char *function, size_t cells, const char *description,
                   size_t failing_allocation) {
    allocation_to_fail = failing_allocation;
    allocations_forget();
    CHANNEL_SEND(RECORD_CALL, digits(++call_number).chars, function,
                 digits(cells).chars, description);
    restart_timer();
}

static bool is_in_focus(void) {
    return call_number > 0 && call_number == setting_value(SETTING_FOCUS);
}

__attribute__((noinline)) void call_in_focus(void) {
    prints_allow(PRINT_ALLOWANCE);
}

void call_begin(void) {
    if (is_in_focus()) {
        call_in_focus();
    }
    fail_allocation(allocation_to_fail);
}

void call_end(void) {
    fail_allocation(0);
    if (is_in_focus()) {
        _exit(EXIT_SUCCESS);
    }
}

void call_check_leaks(void) {
    if (allocations_live() > 0 && !has_leaked) {
        has_leaked = true;
        allocations_describe_newest();
        channel_fault(FAULT_LEAK, "Memory leak: a block was never freed.", "",
                      "Every list that you make and do not hand on must be "
                      "freed, on every path that returns.");
    }
}

bool call_has_leaked(void) {
    return has_leaked;
}

void call_fail_test(void) {
    has_failed = true;
    ck_abort_msg("reported to the judge");
}

bool call_has_failed(void) {
    return has_failed;
}

void watched_todo(const char *file, int line, const char *function, ...) {
    CHANNEL_SEND(RECORD_TODO, file, digits((uint64_t)line).chars, function);
    _exit(EXIT_FAILURE);
}
