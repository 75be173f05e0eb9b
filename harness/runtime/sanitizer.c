#include "runtime/watch.h"

/* The debugger reads the variables named debugging_. */
#ifdef __clang__
const unsigned char debugging_fill = 0xaa;
#else
const unsigned char debugging_fill = 0xfe;
#endif

/* Whether a function returns a vector where gdb looks for it. */
#if defined(__clang__) || defined(__AVX__)
const bool debugging_shows_vectors = false;
#else
const bool debugging_shows_vectors = true;
#endif

/* What is added to an eighth of an address to find ASan's record of it, or 0
 * without the sanitizers. */
size_t debugging_shadow;

/* The address that ASan has objected to, in a run that is brief; or NULL. */
void *debugging_bad_address;

#ifdef WITH_SANITIZERS
#include <sanitizer/asan_interface.h>
#include <signal.h>
#include <unistd.h>

__attribute__((constructor)) static void note_shadow(void) {
    __asan_get_shadow_mapping(&(size_t){0}, &debugging_shadow);
}

void sanitizer_trace(const char *label) {
    if (!settings->is_brief) {
        dprintf(STDERR_FILENO, "%s\n", label);
        __sanitizer_print_stack_trace();
    }
}

void sanitizer_describe(uintptr_t block) {
    if (!settings->is_brief) {
        __asan_describe_address((void *)block);
    }
}

address_range sanitizer_frame_at(uintptr_t address) {
    void *start = NULL;
    void *end = NULL;
    __asan_addr_is_in_fake_stack(__asan_get_current_fake_stack(),
                                 (void *)address, &start, &end);
    return (address_range){(uintptr_t)start, (uintptr_t)end};
}

/* The sanitizers call these before a report, which is slow to make. */
void __asan_on_error(void) {
    if (settings->is_brief) {
        debugging_bad_address = __asan_get_report_address();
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

void sanitizer_describe(uintptr_t block) {
    (void)block;
}

address_range sanitizer_frame_at(uintptr_t address) {
    (void)address;
    return (address_range){0};
}
#endif
