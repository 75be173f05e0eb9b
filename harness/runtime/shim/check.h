/* What a test file gets for <check.h> when it is built for the runtime: Check
 * itself, but with the runtime in place of Check's runner. That one needs a
 * fork or a temporary file for each test, takes exit(0) for a pass, and cannot
 * know of a test that was never added. */
#ifndef RUNTIME_SHIM_CHECK_H
#define RUNTIME_SHIM_CHECK_H

#pragma GCC system_header

/* A model keeps track of its own memory. */
#ifndef RUNTIME_MODEL_H
#include "../watched.h"
#endif

#define tcase_create shim_tcase_create
#define tcase_name shim_tcase_name
#define _tcase_add_test shim_tcase_add_test
#define tcase_add_checked_fixture shim_add_checked_fixture
#define tcase_add_unchecked_fixture shim_add_unchecked_fixture
#define suite_add_tcase shim_suite_add_tcase
#define srunner_run_all shim_run_all
#define srunner_run shim_run
#define _ck_assert_failed shim_assert_failed

#include_next <check.h>

#define _mark_point(file, line) ((void)0)

void shim_test_written(const TTest *test);

#undef START_TEST
#define START_TEST(name)                                                       \
    static void name##_fn(int _i CK_ATTRIBUTE_UNUSED);                         \
    static const TTest name##_ttest = {#name, name##_fn, __FILE__, __LINE__};  \
    static const TTest *name CK_ATTRIBUTE_UNUSED = &name##_ttest;              \
    __attribute__((constructor)) static void name##_written(void) {            \
        shim_test_written(&name##_ttest);                                      \
    }                                                                          \
    static void name##_fn(int _i CK_ATTRIBUTE_UNUSED)

#endif
