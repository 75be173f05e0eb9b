/* The runtime's side of the proxies, and how it fails allocations in turn.
 *
 * At each allocation of the answer's, a forked copy of the process goes ahead
 * in silence, with that allocation refused. If it copes, the allocation is
 * granted here. If not, it is refused here too, so that the fault comes about
 * where it is reported as any other is. No test has to run twice.
 *
 * A suite does not say how a function reports failure. So the call has coped if
 * it returns with no crash and no block lost. One that returns true has claimed
 * success, and must pass the rest of its test too. */
#include "runtime/proxy.h"

#include "runtime/tests.h"

#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

/* A test may loop until a stand-in gives an answer that it never will. */
#define MOST_STAND_IN_CALLS 100000

/* Each try costs a fork. A test's first allocations are all tried, and then
 * those that are larger than any before, as when a table grows. */
enum { FIRST_TRIES = 40, MOST_TRIES = 60 };

/* An exit status that an answer is unlikely to give by itself. */
#define HAS_COPED 93

/* Of the test in hand. */
static struct {
    const void *stack; /* NULL between tests */
    const proxy_function *outermost;
    unsigned depth, stand_in_calls, tries;
    size_t allocations_in_call, largest_tried;
    uint32_t sighted[SIGHTING_COUNT];
} proxied;

static struct {
    bool is_copy, has_struck, has_returned;
    bool returns_status; /* the function that was struck */
} shortage;

static void report_once(const proxy_function *of, sighting what) {
    const uint32_t bit = UINT32_C(1) << of->index;
    if ((proxied.sighted[what] & bit) == 0) {
        proxied.sighted[what] |= bit;
        channel_send(RECORD_SIGHTING, "%u|%u|%u", what, of->index,
                     of->stand_ins);
    }
}

static _Noreturn void end_shortage(bool has_coped) {
    channel_send(RECORD_END, NULL);
    _exit(!has_coped         ? EXIT_FAILURE
          : shortage.is_copy ? HAS_COPED
                             : EXIT_SUCCESS);
}

void proxy_start_test(const void *stack) {
    memset(&proxied, 0, sizeof proxied);
    proxied.stack = stack;
}

void proxy_end_test(void) {
    proxied.stack = NULL;
    if (shortage.has_struck) {
        call_check_memory(true);
        end_shortage(!reported->leak);
    }
}

unsigned proxy_enter(proxy_function *self) {
    const unsigned stand_in = settings->stand_ins[self->index];
    report_once(self, SIGHTING_CALL);
    if (stand_in != STAND_IN_NONE) {
        if (++proxied.stand_in_calls > MOST_STAND_IN_CALLS) {
            test_fail();
        }
        return stand_in;
    }
    if (self->answer == NULL) {
        self->answer = answer_function(self->name);
    }
    if (proxied.depth++ == 0) {
        proxied.outermost = self;
        proxied.allocations_in_call = 0;
    }
    return STAND_IN_NONE;
}

__attribute__((noinline)) void proxy_leave(const proxy_function *self,
                                           proxy_result result) {
    if (result == PROXY_FALSE) {
        report_once(self, SIGHTING_FALSE);
    }
    if (--proxied.depth > 0 || !shortage.has_struck || shortage.has_returned) {
        return;
    }
    shortage.has_returned = true;
    if (result != PROXY_TRUE || !shortage.returns_status) {
        const lost_blocks lost = find_lost_blocks((address_range){
            (uintptr_t)__builtin_frame_address(0), (uintptr_t)proxied.stack});
        if (lost.count > 0) {
            sanitizer_describe(lost.example);
            channel_send(RECORD_LEAK, "1|%zu", lost.count);
        }
        end_shortage(lost.count == 0);
    }
}

char *proxy_duplicate(const char *string) {
    return string == NULL ? NULL : give_copy(string, strlen(string) + 1);
}

void proxy_copy(void *to, const void *from, size_t count, size_t item_size) {
    if (to != NULL && from != NULL) {
        memmove(to, from,
                item_size == 1 ? strlen(from) + 1 : count * item_size);
    }
}

static _Unwind_Reason_Code find_loaded_object(struct _Unwind_Context *frame,
                                              void *found) {
    Dl_info *const object = found;
    return dladdr((void *)_Unwind_GetIP(frame), object) != 0 &&
                   ends_with(object->dli_fname, ".so")
               ? _URC_END_OF_STACK
               : _URC_NO_REASON;
}

/* The answer may have called back a helper of the suite's, which allocates. */
static bool is_asked_by_suite(const proxy_function *in_suite) {
    Dl_info caller = {0};
    Dl_info suite = {0};
    _Unwind_Backtrace(find_loaded_object, &caller);
    return dladdr(in_suite, &suite) != 0 && suite.dli_fbase == caller.dli_fbase;
}

static void end_as_coped(void) {
    _exit(HAS_COPED);
}

static void end_as_coped_on(int signal_number) {
    (void)signal_number;
    _exit(HAS_COPED);
}

/* It may stop on purpose, unless false is plainly its way to report failure. */
static void become_copy(const struct itimerval *time_left) {
    shortage.is_copy = true;
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
    close(PROCESS_CHANNEL_FD);
    setitimer(ITIMER_PROF, time_left, NULL);
    if (!shortage.returns_status) {
        atexit(end_as_coped);
        signal(SIGABRT, end_as_coped_on);
    }
}

/* Returns false in the copy, too. If there can be none, nothing is shown. */
static bool copy_copes(void) {
    struct itimerval time_left;
    getitimer(ITIMER_PROF, &time_left);
    const pid_t copy = fork();
    if (copy == 0) {
        become_copy(&time_left);
        return false;
    }
    int status = 0;
    while (copy > 0 && waitpid(copy, &status, 0) < 0 && errno == EINTR) {
    }
    return copy < 0 || (WIFEXITED(status) && WEXITSTATUS(status) == HAS_COPED);
}

bool shortage_strikes(size_t size) {
    const proxy_function *const called = proxied.outermost;
    if (proxied.stack == NULL || proxied.depth != 1) {
        return false;
    }
    report_once(called, SIGHTING_ALLOCATION);
    proxied.allocations_in_call++;
    const bool is_largest = size > proxied.largest_tried;
    if (!settings->fails_allocations || shortage.has_struck ||
        proxied.tries >= (is_largest ? MOST_TRIES : FIRST_TRIES) ||
        is_asked_by_suite(called)) {
        return false;
    }
    proxied.tries++;
    proxied.largest_tried = is_largest ? size : proxied.largest_tried;
    shortage.returns_status =
        called->fills && (settings->predicates >> called->index & 1) == 0;
    shortage.has_struck = !copy_copes();
    if (shortage.has_struck && !shortage.is_copy) {
        call_announce(STRING("%s(...)", called->name), 0,
                      proxied.allocations_in_call);
        sanitizer_trace(REFUSAL_LABEL);
    }
    return shortage.has_struck;
}

bool shortage_has_struck(void) {
    return shortage.has_struck;
}
