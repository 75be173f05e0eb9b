/* The tests of the loaded files: collecting them, and running them in order. */
#ifndef RUNTIME_TESTS_H
#define RUNTIME_TESTS_H

#include "base/base.h"
#include "runtime/model.h"
#include "runtime/protocol.h"

#include <check.h>

/* A TCase, as far as the runtime needs to know it. */
typedef struct test_case {
    const TCase *handle;
    test_group group;
    bool is_in_suite;
    struct fixture *fixtures; /* the latest first */
    struct test_case *next;
} test_case;

typedef struct fixture {
    SFun set_up, tear_down;
    bool is_checked; /* it runs around each test, not once around them all */
    struct fixture *next;
} fixture;

typedef struct {
    const TTest *test;
    int start, end; /* of _i */
    test_group group;
    bool measures_growth, is_large;
    const test_case *in;    /* NULL for a SPEC */
    const step_model *step; /* NULL if the step has no model */
} test_entry;

/* Loads the request's objects, runs their tests and ends the process. `typed`
 * becomes standard input before any code but the secret objects' is loaded. */
_Noreturn void load_and_run(const request *asked, int typed);

/* Runs the suite in object 0, and leaves no trace of it but in Valgrind. */
void load_and_warm_up(void);

/* All that have been collected. Sends a record of each that was left out. */
size_t tests_collected(const test_entry **entries);

void tests_run(void);

/* With its fixtures. A failure ends the process. */
void test_run_alone(const test_entry *entry, unsigned number);

/* For a failure that has been reported: ends the running test and, unless the
 * run keeps going, the process. */
_Noreturn void test_fail(void);

/* Ends the running test as passed, freeing what it has allocated. */
_Noreturn void test_cut_short(void);

/* What shim/check.h gives a test file in place of Check's functions. */
void shim_test_written(const TTest *test);
TCase *shim_tcase_create(const char *name);
const char *shim_tcase_name(void);
void shim_tcase_add_test(TCase *handle, const TTest *test, int signal,
                         int exit_status, int start, int end);
void shim_add_checked_fixture(TCase *handle, SFun set_up, SFun tear_down);
void shim_add_unchecked_fixture(TCase *handle, SFun set_up, SFun tear_down);
void shim_suite_add_tcase(Suite *suite, TCase *handle);
void shim_run_all(SRunner *runner, enum print_output mode);
void shim_run(SRunner *runner, const char *suite, const char *tests,
              enum print_output mode);
PRINTF_LIKE(4)
_Noreturn void shim_assert_failed(const char *file, int line,
                                  const char *expression, const char *format,
                                  ...);

#endif
