#include "runtime/shortage.h"

#include "base/base.h"
#include "runtime/call.h"
#include "runtime/channel.h"
#include "runtime/lost.h"
#include "runtime/sanitizer.h"

#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

/* Each try costs a fork. A test's first allocations are all tried, and then
 * those that are larger than any before, as when a table grows. */
enum { FIRST_TRIES = 40, MOST_TRIES = 60 };

/* An exit status that an answer is unlikely to give by itself. */
#define HAS_COPED 93

static struct {
    unsigned tries;
    size_t in_this_call, largest;
    bool is_copy, has_struck, has_returned;
    bool returns_status; /* the function that was struck */
} shortage;

void shortage_start_test(void) {
    shortage.tries = 0;
    shortage.largest = 0;
}

void shortage_start_call(void) {
    shortage.in_this_call = 0;
}

bool shortage_has_struck(void) {
    return shortage.has_struck;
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
    const proxy_function *const called = proxy_at_risk();
    if (called == NULL || shortage.has_struck) {
        return false;
    }
    const unsigned most = size > shortage.largest ? MOST_TRIES : FIRST_TRIES;
    shortage.in_this_call++;
    if (shortage.tries >= most || is_asked_by_suite(called)) {
        return false;
    }
    shortage.tries++;
    shortage.largest = size > shortage.largest ? size : shortage.largest;
    shortage.returns_status =
        called->fills && (settings->predicates >> called->index & 1) == 0;
    if (copy_copes()) {
        return false;
    }
    shortage.has_struck = true;
    if (!shortage.is_copy) {
        text call = {0};
        text_addf(&call, "%s(...)", called->name);
        call_announce(call.chars, 0, shortage.in_this_call);
        sanitizer_trace(REFUSAL_LABEL);
        text_free(&call);
    }
    return true;
}

static _Noreturn void end_shortage(bool has_coped) {
    channel_send(RECORD_END, NULL);
    _exit(!has_coped         ? EXIT_FAILURE
          : shortage.is_copy ? HAS_COPED
                             : EXIT_SUCCESS);
}

void shortage_end_call(proxy_result result, const void *low, const void *high) {
    if (!shortage.has_struck || shortage.has_returned) {
        return;
    }
    shortage.has_returned = true;
    if (result != PROXY_TRUE || !shortage.returns_status) {
        const lost_blocks lost = find_lost_blocks(low, high);
        if (lost.count > 0) {
            sanitizer_describe(lost.example);
            channel_send(RECORD_LEAK, "1|%zu", lost.count);
        }
        end_shortage(lost.count == 0);
    }
}

void shortage_end_test(void) {
    if (shortage.has_struck) {
        call_check_leaks();
        end_shortage(!call_has_leaked());
    }
}
