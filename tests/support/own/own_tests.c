/* Stands in for a suite when the tests are the student's own. */
#include "support/spec.h"

/* What tcase_add_test calls in the student's file (see judge/prelude.h). */
void watched_add_test(TCase *tests, const TTest *test, int signal, int status,
                      int start, int end);

void watched_add_test(TCase *tests, const TTest *test, int signal, int status,
                      int start, int end) {
    (void)signal; /* Both need a fork, and we make none. */
    (void)status;
    spec_add_test(tests, test, start, end);
}

__attribute__((constructor)) static void enroll_own_tests(void) {
    spec_enroll((spec){EXAMPLE, "my_tests", __FILE__, __LINE__, add_my_tests});
}
