#include "desk.h"

#include <check.h>
#include <stdlib.h>

START_TEST(the_earlier_request_comes_first) {
    request *queue = NULL;
    ck_assert(enqueue(&queue, 9) && enqueue(&queue, 5));
    ck_assert_int_eq(queue->due, 5);
    ck_assert_int_eq(queue->next->due, 9);
    free(queue->next);
    free(queue);
}
END_TEST

int main(void) {
    Suite *const suite = suite_create("enqueue");
    TCase *const examples = tcase_create("examples");
    tcase_add_test(examples, the_earlier_request_comes_first);
    suite_add_tcase(suite, examples);
    SRunner *const runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed > 0;
}
