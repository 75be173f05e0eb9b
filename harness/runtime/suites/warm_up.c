/* Valgrind translates each piece of code the first time that it runs, and a
 * child inherits the translations. So the runtime's parent runs this suite
 * once, by the paths that the steps' suites take, which saves each child much
 * of its time. It tests a copy of an array. */
#include "runtime/attempt.h"

#include <stdlib.h>
#include <string.h>

struct model_input {
    const int *items;
    size_t length;
};

static void describe(const model_input *given, model_text *call) {
    write_format(call, "%s(%zu, %d)", "copy", given->length, given->items[0]);
}

static int compare_ints(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static void predict(const model_input *given, size_t misconception,
                    model_answer *expected) {
    (void)misconception;
    int *const sorted = arena_copy(given->items, given->length, sizeof *sorted);
    qsort(sorted, given->length, sizeof *sorted, compare_ints);
    write_ints(expected->words, sorted, given->length);
}

static void run(const model_input *given, model_answer *got) {
    const size_t size = given->length * sizeof(int);
    call_begin();
    int *const copy = watched_realloc(NULL, size);
    call_end();
    got->gave_up = copy == NULL;
    if (copy != NULL) {
        predict(&(model_input){memcpy(copy, given->items, size), given->length},
                0, got);
        check_unchanged(got, copy, given->items, size);
        audit_list(copy, given->length, given->length, sizeof *copy);
    }
    watched_free(copy);
}

static model_input *random_input(size_t size, unsigned variant) {
    (void)variant;
    return NEW_INPUT(random_ints(size, -99, 99), size);
}

const step_model the_model = {describe, run, predict,
                              .random_input = random_input};

START_TEST(a_call_is_seen) {
    trial_see(&the_model, random_input(5, 0));
}
END_TEST

SPEC(ALLOCATION, a_copy_is_whole_or_fails) {
    trial_fail_allocations(&the_model, random_input(5, 0));
    expect_right_at_random(3, 300);
}

int main(void) {
    Suite *const suite = suite_create("warm_up");
    TCase *const tests = tcase_create("examples");
    tcase_add_test(tests, a_call_is_seen);
    tcase_set_timeout(tests, 30);
    suite_add_tcase(suite, tests);
    srunner_run_all(srunner_create(suite), CK_NORMAL);
    return EXIT_SUCCESS;
}
