#include "desk.h"

#include <check.h>

START_TEST(spaces_divide_words) {
    ck_assert_uint_eq(count_words("my screen is dark"), 4);
}
END_TEST

int main(void) {
    Suite *const suite = suite_create("count_words");
    TCase *const examples = tcase_create("examples");
    tcase_add_test(examples, spaces_divide_words);
    suite_add_tcase(suite, examples);
    SRunner *const runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed > 0;
}
