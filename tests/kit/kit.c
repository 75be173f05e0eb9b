#include "kit/kit.h"

#include "base/process.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { TEST_SECONDS = 300 };

TCase *root_tests;
const char *test_program;

static path program_scratch;
static path test_scratch;
static string_list outputs;

shell_result shell(const char *format, ...) {
    char line[8192];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    ck_assert_int_lt(length, (int)sizeof line);

    string_list argv = split_words("sh -c");
    strings_addf(&argv, "exec 2>&1 3>&-; unset CK_INCLUDE_TAGS; %s", line);
    process_result ran =
        process_run(&(command){.argv = argv.items,
                               .limits = {.clock_seconds = TEST_SECONDS - 10,
                                          .kept_bytes = (size_t)64 << 20}});
    strings_add(&outputs, text_string(&ran.output));
    const shell_result result = {ran.ending == ENDED_BY_EXIT ? ran.code : -1,
                                 outputs.items[outputs.length - 1]};
    process_result_free(&ran);
    strings_free(&argv);
    return result;
}

const char *scratch_folder(void) {
    if (test_scratch.chars[0] == '\0') {
        ck_assert(folder_make_unique(program_scratch.chars, &test_scratch));
        ck_assert_int_eq(chmod(test_scratch.chars, 0755), 0);
    }
    return test_scratch.chars;
}

path scratch_file(const char *name, const char *contents) {
    const path file = path_of("%s/%s", scratch_folder(), name);
    ck_assert(file_write(file.chars, contents, strlen(contents)));
    return file;
}

/* Each test is a process of its own, so it leaves word in a file. */
void count_as_skipped(void) {
    const path mark =
        path_of("%s/%ld.skipped", program_scratch.chars, (long)getpid());
    ck_assert(file_write(mark.chars, "", 0));
}

static int skipped_tests(void) {
    string_list marks = files_in(program_scratch.chars, ".skipped");
    const int count = (int)marks.length;
    strings_free(&marks);
    return count;
}

void add_unwrapped(text *to, const char *words) {
    for (; *words != '\0'; words++) {
        if (!isspace((unsigned char)*words)) {
            text_add_bytes(to, words, 1);
        } else if (to->length == 0 || to->chars[to->length - 1] != ' ') {
            text_add(to, " ");
        }
    }
}

void check_contains(const char *file, int line, const char *haystack,
                    const char *needle, bool wanted) {
    ck_assert_msg((strstr(haystack, needle) != NULL) == wanted,
                  "%s:%d: \"%.500s\" is %s:\n%.3000s", file, line, needle,
                  wanted ? "missing from" : "not wanted in", haystack);
}

/* A large quarantine makes each fork slow, and these programs fork a lot. */
const char *
__asan_default_options(void); /* NOLINT(bugprone-reserved-identifier) */
const char *
__asan_default_options(void) { /* NOLINT(bugprone-reserved-identifier) */
    return "quarantine_size_mb=8";
}

#undef _tcase_add_test
void add_if_chosen(TCase *tests, const TTest *test, int signal, int status,
                   int start, int end) {
    const char *const chosen = getenv("CK_RUN_CASE");
    if (chosen == NULL || strstr(test->name, chosen) != NULL) {
        _tcase_add_test(tests, test, signal, status, start, end);
    }
}

void add_named_test(TCase *tests, const TTest *test, const char *name,
                    int turn) {
    /* Check keeps only a pointer to each. */
    static string_list names;
    static TTest named[MOST_NAMED_TESTS];
    if (names.length == COUNT_OF(named)) {
        abort();
    }
    strings_addf(&names, "%s: %s", test->name, name);
    TTest *const added = &named[names.length - 1];
    *added = *test;
    added->name = names.items[names.length - 1];
    add_if_chosen(tests, added, 0, 0, turn, turn + 1);
}

TCase *plain_tests(void) {
    static TCase *tests;
    tests = tests == NULL ? tcase_create("kit") : tests;
    return tests;
}

__attribute__((weak)) void add_tests(TCase *tests) {
    (void)tests;
}

static void forget_make(void) {
    static const char *const names[] = {
        "MAKEFLAGS", "MFLAGS", "MAKELEVEL", "MAKEOVERRIDES", "ONLY",
        "STEP",      "FROM",   "SEED",      "PATTERN",       "NO_COLOR"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        unsetenv(names[i]);
    }
}

/* Unlike the clock, this says little about what else the machine is doing. */
static double cpu_seconds_of_children(void) {
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

/* The one argument, if there is one, names a file for the three counts. */
int main(int argc, char **argv) {
    test_program = argv[0];
    forget_make();
    /* Open to others, because some tests work as another user. */
    if (!folder_make_unique("/tmp", &program_scratch) ||
        chmod(program_scratch.chars, 0755) != 0) {
        perror("/tmp");
        return EXIT_FAILURE;
    }
    TCase *const tests = plain_tests();
    tcase_set_timeout(tests, TEST_SECONDS);
    root_tests = tcase_create("as root");
    tcase_set_timeout(root_tests, TEST_SECONDS);
    tcase_set_tags(root_tests, "root");
    add_tests(tests);
    unsetenv("CK_RUN_CASE");
    Suite *const suite = suite_create(argv[0]);
    suite_add_tcase(suite, tests);
    suite_add_tcase(suite, root_tests);
    SRunner *const runner = srunner_create(suite);

    srunner_run_all(runner, CK_SILENT);
    const int failed = srunner_ntests_failed(runner);
    const int skipped = skipped_tests();
    const int passed = srunner_ntests_run(runner) - failed - skipped;
    if (failed > 0) {
        srunner_print(runner, CK_NORMAL);
    }
    if (passed + failed + skipped > 0) {
        printf("%-4s %-44s %4d tests %5.1f s of CPU\n",
               failed > 0 ? "FAIL" : "ok", argv[0], passed + failed,
               cpu_seconds_of_children());
    }
    srunner_free(runner);
    remove_tree(program_scratch.chars);

    char counts[48];
    snprintf(counts, sizeof counts, "%d %d %d\n", passed, failed, skipped);
    const bool saved = argc < 2 || file_write(argv[1], counts, strlen(counts));
    return saved && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
