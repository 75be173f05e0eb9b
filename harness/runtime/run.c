/* Runs the collected tests, all in this one process. After a crash the judge
 * asks again, from the next test. */
#include "runtime/tests.h"

#include <setjmp.h>
#include <stdlib.h>
#include <unistd.h>

enum { STARTED, FAILED, CUT_SHORT };

static const test_entry *running;
static jmp_buf out_of_test;

void test_fail(void) {
    if (running == NULL || !settings->keeps_going || shortage_has_struck()) {
        _exit(EXIT_FAILURE);
    }
    longjmp(out_of_test, FAILED);
}

void test_cut_short(void) {
    while (allocations->blocks > 0) {
        watched_free((void *)allocations_newest());
    }
    longjmp(out_of_test, CUT_SHORT);
}

const char *shim_tcase_name(void) {
    return running == NULL ? "" : running->test->name;
}

void shim_assert_failed(const char *file, int line, const char *expression,
                        const char *format, ...) {
    char message[2048] = "";
    if (format != NULL) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(message, sizeof message, format, arguments);
        va_end(arguments);
    }
    channel_send(RECORD_ASSERTION, "%s|%d|%s", file, line,
                 format == NULL ? expression : message);
    test_fail();
}

static void set_up(const test_case *in, bool is_checked) {
    for (size_t i = 0; in != NULL && i < in->fixture_count; i++) {
        const fixture one = in->fixtures[i];
        if (one.is_checked == is_checked && one.set_up != NULL) {
            one.set_up();
        }
    }
}

static void tear_down(const test_case *in, bool is_checked) {
    for (size_t i = in == NULL ? 0 : in->fixture_count; i > 0; i--) {
        const fixture one = in->fixtures[i - 1];
        if (one.is_checked == is_checked && one.tear_down != NULL) {
            one.tear_down();
        }
    }
}

static bool run_once(const test_entry *entry, int round, bool is_light) {
    running = entry;
    switch (setjmp(out_of_test)) {
    case STARTED:
        call_start_test();
        proxy_start_test(__builtin_frame_address(0));
        trial_start_test(entry, is_light);
        set_up(entry->in, true);
        entry->test->fn(round);
        tear_down(entry->in, true);
        proxy_end_test();
        call_end_test();
        return true;
    case CUT_SHORT:
        return true;
    default:
        return false;
    }
}

/* A test that only leaks, or only fails an audit, has passed. */
static void run_test(const test_entry *entry, bool is_light) {
    bool passed = true;
    for (int round = entry->start; passed && round < entry->end; round++) {
        passed = run_once(entry, round, is_light);
        arena_release(0);
    }
    running = NULL;
    if (passed) {
        channel_send(RECORD_PASS, NULL);
    }
}

void test_run_alone(const test_entry *entry, bool is_light) {
    set_up(entry->in, false);
    run_test(entry, is_light);
    tear_down(entry->in, false);
}

static bool is_chosen(const test_entry *entry) {
    const unsigned number = entry->number;
    return number >= settings->first_test && number != settings->skipped_test &&
           (settings->last_test == 0 || number <= settings->last_test) &&
           (settings->growth_size == 0 || entry->measures_growth) &&
           (settings->large_size == 0 || entry->is_large);
}

__attribute__((noinline)) void tests_run(void) {
    const test_entry *const tests = collected->items;
    for (size_t i = 0; i < collected->length; i++) {
        channel_send(RECORD_PLAN, "%u|%d|%s", tests[i].group,
                     tests[i].measures_growth, tests[i].test->name);
    }
    const test_case *shared = NULL;
    for (size_t i = 0; i < collected->length; i++) {
        const bool has_fault = reported->leak || reported->audit;
        if (is_chosen(&tests[i]) && (settings->keeps_going || !has_fault)) {
            channel_send(RECORD_TEST, "%u", tests[i].number);
            if (tests[i].in != shared) {
                tear_down(shared, false);
                shared = tests[i].in;
                set_up(shared, false);
            }
            run_test(&tests[i], settings->is_light);
        }
    }
    tear_down(shared, false);
}
