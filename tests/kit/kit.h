/* What the kit's own tests share. Each test runs in a process of its own, from
 * the top of the kit, and may take as long as five minutes. */
#ifndef TESTS_KIT_H
#define TESTS_KIT_H

#include "base/files.h"

#include <check.h>
#include <string.h>

/* Each test program defines this. */
void add_tests(TCase *tests);

/* Where add_tests puts those that need root. They have Check's tag "root", so
 * CK_INCLUDE_TAGS and CK_EXCLUDE_TAGS choose them. */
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

/* Copies the kit to scratch_folder()/kit, with exercises/ as it was handed out.
 * What is already compiled comes too, or is shared. */
void make_kit_copy(void);

/* Like shell, at the top of that copy. */
#define in_kit(...)                                                            \
    shell("cd %s/kit && { %s\n}", scratch_folder(), path_of(__VA_ARGS__).chars)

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
