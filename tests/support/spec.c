/* The main program of every suite. The judge sets CK_FORK=no, because Check is
 * eight times as fast without forking, and starts us again after a crash. */
#include "support/spec.h"

#include "support/arena.h"
#include "support/call.h"
#include "support/channel.h"
#include "support/prints.h"

#include <stdlib.h>
#include <string.h>

static spec *specs;
static size_t spec_count;

static size_t current; /* counts from 1 */
static bool has_reached_end, has_failed;

/* The tests of the current entry, in the order in which Check will run them. */
static TTest *queue;
static size_t queued, started;

void spec_enroll(spec entry) {
    specs = must_realloc(specs, spec_count + 1, sizeof *specs);
    specs[spec_count++] = entry;
}

static bool is_hidden(const spec *entry) {
    return starts_with(entry->file, "tests/hidden/");
}

/* C does not say in which order constructors run. */
static int compare_specs(const void *a, const void *b) {
    const spec *const first = a;
    const spec *const second = b;
    if (is_hidden(first) != is_hidden(second)) {
        return is_hidden(first) ? 1 : -1;
    }
    /* Backwards, which puts a shared file before the suite that includes it. */
    const int files = strcmp(second->file, first->file);
    return files != 0 ? files : first->line - second->line;
}

static void send_plan(void) {
    static const test_group groups[] = {
        [EXAMPLE] = GROUP_EXAMPLES, [EDGE] = GROUP_EDGES,
        [RANDOM] = GROUP_RANDOM,    [ALLOCATION] = GROUP_ALLOCATION,
        [GROWTH] = GROUP_EDGES,
    };
    for (size_t i = 0; i < spec_count; i++) {
        const spec *const entry = &specs[i];
        const test_group group =
            is_hidden(entry) ? GROUP_HIDDEN : groups[entry->kind];
        CHANNEL_SEND(RECORD_PLAN, digits(group).chars,
                     digits(entry->kind == GROWTH).chars, entry->name);
    }
}

static void open_test(void) {
    const char *const name = queue[started++].name;
    has_reached_end = false;
    CHANNEL_SEND(RECORD_TEST, digits(current).chars, name);
    call_start_test();
    trial_start_test(name);
}

/* A failed assertion jumps out of the test, and so past the second line. */
static void run_to_end(int iteration) {
    queue[started - 1].fn(iteration);
    has_reached_end = true;
}

static void close_test(void) {
    if (has_reached_end) {
        call_check_leaks();
        CHANNEL_SEND(RECORD_PASS, "");
    } else if (!has_failed && !call_has_failed()) {
        /* Check gives its message only at the end, and a crash may come first.
         */
        channel_fault(FAULT_WRONG_ANSWER, "An assertion failed.", "", "");
    }
    has_failed |= !has_reached_end;
}

void spec_add_test(TCase *tests, const TTest *test, int start, int end) {
    static const TTest wrapper = {"run_to_end", run_to_end, __FILE__, __LINE__};
    for (int i = start; i < end; i++) {
        queue = must_realloc(queue, queued + 1, sizeof *queue);
        queue[queued++] = *test;
    }
    tcase_add_loop_test(tests, &wrapper, start, end);
}

static void send_assertion(SRunner *runner) {
    TestResult **const failures = srunner_failures(runner);
    text detail = {0};
    text_addf(&detail, "%s:%d: %s\n", tr_lfile(failures[0]),
              tr_lno(failures[0]), tr_msg(failures[0]));
    CHANNEL_SEND(RECORD_BETTER, digits(FAULT_WRONG_ANSWER).chars,
                 "An assertion failed.", text_string(&detail), "", "");
    text_free(&detail);
    free(failures);
}

static bool run_spec(const spec *entry) {
    TCase *const tests = tcase_create(entry->name);
    tcase_add_checked_fixture(tests, open_test, close_test);
    queued = started = 0;
    has_failed = false;
    entry->add(tests);
    Suite *const suite = suite_create(entry->file);
    suite_add_tcase(suite, tests);
    SRunner *const runner = srunner_create(suite);

    srunner_run_all(runner, CK_SILENT);
    if (srunner_ntests_failed(runner) > 0 && !call_has_failed()) {
        send_assertion(runner);
    }
    srunner_free(runner);
    arena_release(0);
    return !has_failed && !call_has_leaked();
}

static bool is_chosen(size_t number) {
    const uint64_t last = setting_value(SETTING_LAST_TEST);
    return number >= setting_value(SETTING_FIRST_TEST) &&
           (last == 0 || number <= last) &&
           (setting_value(SETTING_GROWTH_CELLS) == 0 ||
            specs[number - 1].kind == GROWTH);
}

int main(int argc, char **argv) {
    channel_read_settings(argc, argv);
    prints_start();
    if (spec_count > 0) {
        qsort(specs, spec_count, sizeof *specs, compare_specs);
    }
    send_plan();
    for (current = 1; current <= spec_count; current++) {
        if (is_chosen(current) && !run_spec(&specs[current - 1]) &&
            !setting_value(SETTING_KEEP_GOING)) {
            break;
        }
    }
    CHANNEL_SEND(RECORD_END, "");
    free(queue);
    free(specs);
    return EXIT_SUCCESS;
}
