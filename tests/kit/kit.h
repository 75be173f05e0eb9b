/* What the kit's own tests share. Each test runs in a process of its own, from
 * the top of the kit, and may take as long as five minutes. */
#ifndef TESTS_KIT_H
#define TESTS_KIT_H

#include "base/files.h"

#include <check.h>

/* Like START_TEST, but the test adds itself, so that none can be forgotten. A
 * loop test runs for each _i below `count`. */
#define KIT_TEST(name) KIT_LOOP_TEST(name, 1)
#define KIT_LOOP_TEST(name, count)                                             \
    static void name(int turn);                                                \
    __attribute__((constructor)) static void add_##name(void) {                \
        static const TTest test = {#name, name, __FILE__, __LINE__};           \
        tcase_add_loop_test(plain_tests(), &test, 0, (int)(count));            \
    }                                                                          \
    static void name(int _i CK_ATTRIBUTE_UNUSED)

/* What runs before and after each test of the program. Either may be NULL. */
#define KIT_FIXTURE(setup, teardown)                                           \
    __attribute__((constructor)) static void add_fixture(void) {               \
        tcase_add_checked_fixture(plain_tests(), setup, teardown);             \
    }

TCase *plain_tests(void);

/* A program may define this, for tests that it finds when it starts, or that
 * need root. Those go in root_tests. They have Check's tag "root", so
 * CK_INCLUDE_TAGS and CK_EXCLUDE_TAGS choose them. */
void add_tests(TCase *tests);
extern TCase *root_tests;

/* Check can only pick a whole test case. With this in the way, CK_RUN_CASE
 * picks the tests whose names contain it. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
#define _tcase_add_test add_if_chosen
void add_if_chosen(TCase *tests, const TTest *test, int signal, int status,
                   int start, int end);

/* Adds one turn of a loop test, with `name` after its own. It ends the program
 * if there are too many. */
enum { MOST_NAMED_TESTS = 256 };
void add_named_test(TCase *tests, const TTest *test, const char *name,
                    int turn);

/* How this program was started, as in build/check/tutor/typing_test. */
extern const char *test_program;

typedef struct {
    int status;         /* the exit status, or -1 if it had to be stopped */
    const char *output; /* both outputs; good until the test ends */
} shell_result;

/* Runs a line of sh, away from the variables of the make that ran the tests. */
PRINTF_LIKE(1) shell_result shell(const char *format, ...);

/* An empty folder outside the kit, the same one throughout a test. It is
 * removed afterwards. Its absolute name needs no quoting. */
const char *scratch_folder(void);

/* Writes a file in scratch_folder(), and returns its full name. */
path scratch_file(const char *name, const char *contents);

/* Counts the running test as skipped, not passed: it cannot be tried here. */
void count_as_skipped(void);

/* Adds `words` with one space for each run of blanks. */
void add_unwrapped(text *to, const char *words);

void check_contains(const char *file, int line, const char *haystack,
                    const char *needle, bool wanted);

#define assert_contains(haystack, needle)                                      \
    check_contains(__FILE__, __LINE__, haystack, needle, true)
#define assert_lacks(haystack, needle)                                         \
    check_contains(__FILE__, __LINE__, haystack, needle, false)
#define assert_status(result, wanted)                                          \
    do {                                                                       \
        const shell_result ran_ = (result);                                    \
        ck_assert_msg(ran_.status == (wanted), "status %d after:\n%.3000s",    \
                      ran_.status, ran_.output);                               \
    } while (0)

#endif
