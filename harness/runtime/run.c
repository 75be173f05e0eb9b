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

static void set_up(const fixture *latest, bool is_checked) {
    if (latest != NULL) {
        set_up(latest->next, is_checked);
        if (latest->is_checked == is_checked && latest->set_up != NULL) {
            latest->set_up();
        }
    }
}

static void tear_down(const fixture *latest, bool is_checked) {
    for (; latest != NULL; latest = latest->next) {
        if (latest->is_checked == is_checked && latest->tear_down != NULL) {
            latest->tear_down();
        }
    }
}

static const fixture *fixtures_of(const test_entry *entry) {
    return entry->in == NULL ? NULL : entry->in->fixtures;
}

static bool run_once(const test_entry *entry, int round, bool is_explained,
                     bool is_light) {
    running = entry;
    switch (setjmp(out_of_test)) {
    case STARTED:
        call_start_test();
        proxy_start_test(__builtin_frame_address(0));
        trial_start_test(entry, is_explained, is_light);
        set_up(fixtures_of(entry), true);
        entry->test->fn(round);
        tear_down(fixtures_of(entry), true);
        proxy_end_test();
        call_end_test();
        return true;
    case CUT_SHORT:
        return true;
    default:
        return false;
    }
}

/* Returns whether to go on. A test that only leaks, or only fails an
 * audit, has passed. */
static bool run_test(const test_entry *entry, bool is_explained,
                     bool is_light) {
    bool passed = true;
    for (int round = entry->start; passed && round < entry->end; round++) {
        passed = run_once(entry, round, is_explained, is_light);
        arena_release(0);
    }
    running = NULL;
    if (passed) {
        channel_send(RECORD_PASS, NULL);
    }
    return settings->keeps_going ||
           !(call_has_leaked() || call_has_failed_audit());
}

void test_run_alone(const test_entry *entry, bool is_light) {
    set_up(fixtures_of(entry), false);
    run_test(entry, false, is_light);
    tear_down(fixtures_of(entry), false);
}

static bool is_chosen(const test_entry *entry, unsigned number) {
    return number >= settings->first_test && number != settings->skipped_test &&
           (settings->last_test == 0 || number <= settings->last_test) &&
           (settings->growth_size == 0 || entry->measures_growth) &&
           (settings->large_size == 0 || entry->is_large);
}

__attribute__((noinline)) void tests_run(void) {
    const test_entry *entries = NULL;
    const size_t count = tests_collected(&entries);
    for (size_t i = 0; i < count; i++) {
        channel_send(RECORD_PLAN, "%u|%d|%s", entries[i].group,
                     entries[i].measures_growth, entries[i].test->name);
    }
    const fixture *shared = NULL;
    bool goes_on = true;
    for (unsigned number = 1; goes_on && number <= count; number++) {
        const test_entry *const entry = &entries[number - 1];
        if (!is_chosen(entry, number)) {
            continue;
        }
        channel_send(RECORD_TEST, "%u", number);
        if (fixtures_of(entry) != shared) {
            tear_down(shared, false);
            shared = fixtures_of(entry);
            set_up(shared, false);
        }
        goes_on = run_test(entry, number == settings->explained_test,
                           settings->is_light);
    }
    tear_down(shared, false);
}
