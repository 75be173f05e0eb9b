/* The judge runs this when an answer has run out of time. It is built as an
 * answer is, and does about the work of the references' slowest call, in the
 * same way: by small calls, through a pointer, on copies in local variables. A
 * machine that is slow at this cannot tell a slow answer from a right one. */
#include "life.h"

#include <check.h>
#include <stdlib.h>

static bool is_same(const void *a, const void *b) {
    const posn first = *(const posn *)a;
    const posn second = *(const posn *)b;
    return posn_equal(first, second);
}

START_TEST(every_cell_is_compared_with_every_other) {
    const int64_t count = 1100;
    bool (*const equal)(const void *, const void *) = is_same;
    int64_t matches = 0;
    for (posn a = {0, 0}; a.x < count; a.x++) {
        for (posn b = {0, 0}; b.x < count; b.x++) {
            matches += equal(&a, &b);
        }
    }
    ck_assert_int_eq(matches, count);
}
END_TEST

int main(void) {
    Suite *const suite = suite_create("control");
    TCase *const tests = tcase_create("examples");
    tcase_add_test(tests, every_cell_is_compared_with_every_other);
    suite_add_tcase(suite, tests);
    srunner_run_all(srunner_create(suite), CK_NORMAL);
    return EXIT_SUCCESS;
}
