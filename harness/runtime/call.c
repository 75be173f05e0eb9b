#include "runtime/tests.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

/* Each takes the sanitizers a moment, and many blocks are likely from one line.
 */
#define MOST_DESCRIBED 12

/* A loop may take a few rounds to reach its stride. */
#define MOST_RISES 20

typedef struct {
    record_kind kind; /* 0 if there is none */
    size_t claimed, actual;
} audit_fault;

static size_t call_number, allocation_to_fail;
static audit_fault audited; /* the first in this test */
static memory_reports sent;

const memory_reports *const reported = &sent;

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

void call_check_memory(bool is_of_one_call) {
    const size_t leaked = allocations->blocks;
    if (audited.kind != 0 && !sent.audit) {
        sent.audit = true;
        channel_send(audited.kind, "%d|%zu|%zu", is_of_one_call,
                     audited.claimed, audited.actual);
    }
    if (leaked > 0 && !sent.leak) {
        sent.leak = true;
        address_range *const live = allocations_list();
        for (size_t i = 0; i < (leaked <= MOST_DESCRIBED ? leaked : 1); i++) {
            sanitizer_describe(live[i].start);
        }
        free(live);
        channel_send(RECORD_LEAK, "%d|%zu", is_of_one_call, leaked);
    }
}

void call_start_counting(void) {
    call_number = 0;
}

void call_start_test(void) {
    leave_focus();
    fail_allocation(0);
    allocations_forget();
    audited.kind = 0;
    candidate_allow_work(0);
    restart_timer();
}

void call_end_test(void) {
    leave_focus();
    restart_timer();
    call_check_memory(false);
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

__attribute__((noinline)) void call_begin(void) {
    if (call_is_in_focus()) {
        call_in_focus();
    }
    fail_allocation(allocation_to_fail);
}

__attribute__((noinline)) void call_end(void) {
    fail_allocation(0);
    leave_focus();
}

void watched_todo(const char *file, int line, const char *function, ...) {
    if (settings->passes_todo && channel_listener == NULL) {
        test_cut_short();
    }
    channel_send(RECORD_TODO, "%s|%d|%s", file, line, function);
    test_fail();
}

void watched_no_return(const char *file, int line) {
    channel_send(RECORD_NO_RETURN, "%s|%d", file, line);
    test_fail();
}

/* Returns whether it is the one to be reported. */
static bool note_fault(record_kind kind, size_t claimed, size_t actual) {
    const bool is_first = audited.kind == 0 && !sent.audit;
    if (is_first) {
        audited = (audit_fault){kind, claimed, actual};
    }
    return is_first;
}

static _Noreturn void refuse_list(record_kind why) {
    channel_send(why, "%d", true);
    _exit(EXIT_FAILURE);
}

void audit_list(void *items, size_t length, size_t capacity, size_t item_size) {
    const address_range block = allocations_find(items);
    if (block.start == 0 && items != NULL) {
        if (dladdr(items, &(Dl_info){0}) != 0) {
            refuse_list(RECORD_STATIC_ITEMS);
        }
        return; /* It is local or freed, and the checkers can say which. */
    }
    if (block.start != (uintptr_t)items) {
        sanitizer_describe(block.start);
        refuse_list(RECORD_INNER_ITEMS);
    }
    const size_t room = (block.end - block.start) / item_size;
    const bool is_noted = (capacity > room &&
                           note_fault(RECORD_FALSE_CAPACITY, capacity, room)) ||
                          (length > capacity &&
                           note_fault(RECORD_FALSE_LENGTH, length, capacity));
    if (is_noted && items != NULL) {
        sanitizer_describe(block.start);
    }
}

static bool keeps_rising(model_high_water *mark, size_t level) {
    if (level > mark->most) {
        *mark = (model_high_water){level, mark->rises + 1};
    }
    return mark->rises > MOST_RISES;
}

void audit_round(model_footprint *so_far) {
    /* The stack grows downward. ASan moves local variables, but not frames. */
    const size_t depth = UINTPTR_MAX - (uintptr_t)__builtin_frame_address(0);
    if (keeps_rising(&so_far->stack, depth) &&
        note_fault(RECORD_STACK_GROWS, 0, 0)) {
        sanitizer_trace(DEEP_STACK_LABEL);
    }
    if (keeps_rising(&so_far->blocks, allocations->blocks) &&
        note_fault(RECORD_HEAP_GROWS, 0, 0)) {
        sanitizer_describe(allocations_newest());
    }
}
