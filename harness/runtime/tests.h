/* The tests of the loaded files: collecting them, and running them in order. */
#ifndef RUNTIME_TESTS_H
#define RUNTIME_TESTS_H

#include "runtime/attempt.h"

typedef struct {
    SFun set_up, tear_down;
    bool is_checked; /* it runs around each test, not once around them all */
} fixture;

/* A TCase, as far as the runtime needs to know it. */
typedef struct test_case {
    const TCase *handle;
    test_group group;
    bool is_in_suite;
    fixture *fixtures;
    size_t fixture_count;
    struct test_case *next;
} test_case;

typedef struct {
    const TTest *test;
    int start, end; /* of _i */
    test_group group;
    bool measures_growth, is_large;
    const test_case *in;    /* NULL for a SPEC */
    const step_model *step; /* NULL if the step has no model */
    unsigned number;
} test_entry;

typedef struct {
    test_entry *items;
    size_t length;
} test_list;

extern const test_list *const collected;

/* Loads the request's objects, runs their tests and ends the process. `typed`
 * becomes standard input before any code but the secret objects' is loaded. */
_Noreturn void load_and_run(const request *asked, int typed);

/* Runs the suite in object 0, and leaves no trace of it but in Valgrind. */
void load_and_warm_up(void);

void tests_run(void);

/* With its fixtures. A failure ends the process. */
void test_run_alone(const test_entry *entry, bool is_light);

/* For a failure that has been reported: ends the running test and, unless the
 * run keeps going, the process. */
_Noreturn void test_fail(void);

/* Ends the running test as passed, freeing what it has allocated. */
_Noreturn void test_cut_short(void);

/* To explain a plain test whose calls no model sees, this searches the model
 * for an input that fails too. `passes_costly` is as the setting `is_light`. */
void trial_start_test(const test_entry *entry, bool passes_costly);

/* candidates.c: scores the candidates of a batch (see repair/batch.h). Where a
 * test only passes or fails, a candidate gets a loss, which is smaller the
 * nearer it is to right. Everything is counted, so a loss is the same on any
 * machine. */

/* Runs those that the request names, and sends a record for each. */
void candidates_run(void);

/* Allows the next call enough statements for an input of this size. */
void candidate_allow_work(size_t size);

/* A batch reads the first to choose its candidate, from 0. It calls the second
 * before each statement, which ends an endless loop in a millisecond. That
 * returns 0. */
extern unsigned watched_candidate;
int watched_statement(unsigned number);

/* Unless this is NULL, it takes the place of watched_statement. */
extern int (*statement_listener)(unsigned number);

/* What shim/check.h gives a test file in place of Check's functions. */
void shim_test_written(const TTest *test);
__typeof__(tcase_create) shim_tcase_create;
__typeof__(tcase_name) shim_tcase_name;
__typeof__(_tcase_add_test) shim_tcase_add_test;
__typeof__(tcase_add_checked_fixture) shim_add_checked_fixture;
__typeof__(tcase_add_unchecked_fixture) shim_add_unchecked_fixture;
__typeof__(suite_add_tcase) shim_suite_add_tcase;
__typeof__(srunner_run_all) shim_run_all;
__typeof__(srunner_run) shim_run;
PRINTF_LIKE(4)
_Noreturn void shim_assert_failed(const char *file, int line,
                                  const char *expression, const char *format,
                                  ...);

#endif
