/* What your own tests in exercises/tests/ include: life.h, Check, and a way to
 * make memory run out. Run them with `make my-tests`.
 *
 * A test also fails if it crashes, touches memory that it should not, or ends
 * with memory still allocated. So free every list before END_TEST. */
#ifndef LIFE_TESTING_H
#define LIFE_TESTING_H

#include "../life.h"

#include <check.h>

/* You write this: one tcase_add_test line for each of your tests. */
void add_my_tests(TCase *tests);

/* Makes one later allocation fail: with 1 the next, with 2 the one after that,
 * and so on. 0 calls it off, and so does the end of the test. */
void fail_allocation(size_t nth);

/* Whether the failure that fail_allocation last asked for has happened. */
bool allocation_failed(void);

#endif
