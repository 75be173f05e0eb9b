#include "runtime/sanitizer.h"

#ifdef WITH_SANITIZERS
#include "runtime/channel.h"

#include <sanitizer/asan_interface.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

void sanitizer_trace(const char *label) {
    if (!settings->is_brief) {
        dprintf(STDERR_FILENO, "%s\n", label);
        __sanitizer_print_stack_trace();
    }
}

void sanitizer_describe(void *block) {
    if (!settings->is_brief) {
        __asan_describe_address(block);
    }
}

/* The sanitizers call these before a report, which takes longer than a suite.
 */
void __asan_on_error(void) {
    if (settings->is_brief) {
        signal(SIGABRT, SIG_DFL);
        raise(SIGABRT);
    }
}

void __ubsan_on_report(void);
void __ubsan_on_report(void) {
    __asan_on_error();
}
#else
void sanitizer_trace(const char *label) {
    (void)label;
}

void sanitizer_describe(void *block) {
    (void)block;
}
#endif
