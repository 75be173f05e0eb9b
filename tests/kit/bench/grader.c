/* `make bench ONLY=grader`: the class grader against the plain recipe, and its
 * memory on a class ten times as large. See handouts/benchmarks.md. */
#include "base/bench/measure.h"
#include "base/options.h"
#include "base/pool.h"
#include "grader/class/class.h"
#include "kit/bench/grader_class.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define WORK "build/bench/grading"
#define CLASS WORK "/class"
#define CODE_ONLY WORK "/code-only.ini"
#define NO_SEARCH WORK "/no-search.ini"
#define CODE_PARTS "examples = 25%\nedges = 25%\nrandom = 25%\nmemory = 25%\n"
#define SEARCH_TARGET 2.0
#define THROUGHPUT_TARGET 5.0
#define MEMORY_TARGET 1.5

/* $0 is the student's file, $1 the step and the rest are the earlier steps. */
static const char plain_recipe[] =
    "step=$1; shift; "
    "$CC -g -gdwarf-4 -w -Iinclude tests/${step}_test.c $0 \"$@\" "
    "harness/lists/*.c -o " WORK "/plain "
    "  $($PKG_CONFIG --cflags --libs check) || exit 1; "
    "cd " WORK "; ./plain; valgrind -q --leak-check=full ./plain; exit 0";

static bool run_plain_recipe(const course *all, size_t number, size_t step) {
    string_list argv = shell_argv(plain_recipe);
    strings_add(&argv, step_source(&all->steps[step],
                                   student_folder(CLASS, number).chars)
                           .chars);
    strings_add(&argv, all->steps[step].stem);
    for (size_t i = 0; i < step; i++) {
        strings_add(&argv, step_source(&all->steps[i], "solutions").chars);
    }
    contender plain = {.job = {.argv = argv.items, .limits.kept_bytes = 4096}};
    if (!measure(&plain, 1, 1)) {
        print_failure(&plain);
    }
    process_result_free(&plain.last);
    strings_free(&argv);
    return !plain.failed;
}

typedef struct {
    double seconds, cpu_seconds;
    long peak_kilobytes; /* of the main process, without workers or tools */
} run_cost;

static double cpu_seconds_of(int who) {
    struct rusage usage;
    getrusage(who, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static bool time_plain_recipe(const course *all, size_t students, size_t sample,
                              run_cost *cost) {
    const double start = clock_seconds();
    const double cpu_start = cpu_seconds_of(RUSAGE_CHILDREN);
    for (size_t number = 0; number < sample; number++) {
        for (size_t step = 0; step < all->length; step++) {
            if (!all->steps[step].optional &&
                !run_plain_recipe(all, number, step)) {
                return false;
            }
        }
    }
    const double scale = (double)students / (double)sample;
    *cost = (run_cost){
        .seconds = (clock_seconds() - start) * scale,
        .cpu_seconds = (cpu_seconds_of(RUSAGE_CHILDREN) - cpu_start) * scale};
    return true;
}

/* As it was given to this program, or "". */
static const char *sandbox_option;

_Noreturn static void grade_and_report(const course *all, const char *more,
                                       int report) {
    string_list argv = {0};
    text error = {0};
    strings_add_words(&argv, more);
    strings_add_words(&argv, "SUBMISSIONS=" CLASS " OUT=" WORK "/out SEED=1");
    strings_addf(&argv, "SANDBOX=%s", sandbox_option);
    const double start = clock_seconds();
    if (freopen("/dev/null", "w", stdout) == NULL ||
        !grade_class(all, argv.items, &error)) {
        fprintf(stderr, "%s\n", text_string(&error));
        _exit(EXIT_FAILURE);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    const run_cost cost = {clock_seconds() - start,
                           cpu_seconds_of(RUSAGE_SELF) +
                               cpu_seconds_of(RUSAGE_CHILDREN),
                           usage.ru_maxrss};
    _exit(write(report, &cost, sizeof cost) > 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* Grades CLASS with the options `more`, in a process of its own. */
static bool time_grading(const course *all, const char *more, run_cost *cost) {
    int ends[2];
    if (pipe(ends) != 0) {
        return false;
    }
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        grade_and_report(all, more, ends[1]);
    }
    close(ends[1]);
    const bool ok = read(ends[0], cost, sizeof *cost) == sizeof *cost;
    close(ends[0]);
    waitpid(child, NULL, 0);
    return ok;
}

static void print_row(const char *what, run_cost cost) {
    printf("  %-38s %9s on the clock, %9s of CPU\n", what,
           time_figure(cost.seconds).chars,
           time_figure(cost.cpu_seconds).chars);
}

static bool measure_speed(const course *all, size_t students, size_t sample) {
    static const char code_only[] = CODE_PARTS;
    static const char no_search[] = CODE_PARTS "slip = off\n";
    run_cost plain;
    run_cost code;
    run_cost searched;
    run_cost tests;
    run_cost rerun;
    if (!make_class(all, CLASS_MIXED, 0, students, CLASS) ||
        !file_write(CODE_ONLY, code_only, sizeof code_only - 1) ||
        !file_write(NO_SEARCH, no_search, sizeof no_search - 1)) {
        perror(WORK);
        return false;
    }
    if (!time_plain_recipe(all, students, sample, &plain) ||
        !time_grading(all, "RUBRIC=" NO_SEARCH, &code) ||
        !remove_tree(WORK "/out") ||
        !time_grading(all, "RUBRIC=" CODE_ONLY, &searched) ||
        !time_grading(all, "", &tests) || !time_grading(all, "", &rerun)) {
        return false;
    }
    printf("The grader, on %zu synthetic students and %zu cores\n", students,
           usable_cores());
    print_row(path_of("The plain recipe, scaled up from %zu", sample).chars,
              plain);
    print_row("The grader, on the same work", code);
    print_row("The same afresh, with the search", searched);
    print_row("Then scoring their own tests", tests);
    print_row("A rerun with nothing changed", rerun);
    printf(
        "  Throughput over the plain recipe's: %s; by CPU time, %s\n",
        ratio_at_least(plain.seconds / code.seconds, THROUGHPUT_TARGET).chars,
        ratio_alone(plain.cpu_seconds / code.cpu_seconds).chars);
    printf("  With the search over without it: %s; counting their own tests in "
           "both, %s\n",
           ratio_alone(searched.seconds / code.seconds).chars,
           ratio_at_most((searched.seconds + tests.seconds) /
                             (code.seconds + tests.seconds),
                         SEARCH_TARGET)
               .chars);
    return true;
}

static double cpu_seconds_of_unit(void) {
    const double before = cpu_seconds_of(RUSAGE_CHILDREN);
    time_unit();
    return cpu_seconds_of(RUSAGE_CHILDREN) - before;
}

/* The first run builds what a whole class shares. Each later one has a new
 * student, and is charged with all that the grader does, start-up included. */
static bool measure_one_student(const course *all) {
    enum { ROUNDS = 5 };
    double spent = 0;
    double unit = 0;
    for (size_t round = 0; round <= ROUNDS; round++) {
        run_cost cost;
        if (!make_class(all, CLASS_RIGHT, round, round + 1, CLASS) ||
            !time_grading(all, "JOBS=1", &cost)) {
            return false;
        }
        spent += round > 0 ? cost.cpu_seconds / (double)ROUNDS : 0;
        unit += round > 0 ? cpu_seconds_of_unit() / (double)ROUNDS : 0;
    }
    printf("The grader's CPU time, and its ratio to one " UNIT_COMMAND
           " (mean of %d)\n",
           ROUNDS);
    print_units("One right student, with full tests", spent, unit, 8);
    return true;
}

static bool measure_memory(const course *all, size_t students) {
    const path one_step =
        path_of("RUBRIC=" CODE_ONLY " STEP=%s", all->steps[0].stem);
    run_cost small;
    run_cost large;
    if (!make_class(all, CLASS_UNCOMPILABLE, 0, students, CLASS) ||
        !time_grading(all, one_step.chars, &small) ||
        !make_class(all, CLASS_UNCOMPILABLE, 0, 10 * students, CLASS) ||
        !time_grading(all, one_step.chars, &large)) {
        return false;
    }
    printf("  Peak memory for %zu and for %zu: %ld and %ld kB, a ratio of %s\n",
           students, 10 * students, small.peak_kilobytes, large.peak_kilobytes,
           ratio_at_most((double)large.peak_kilobytes /
                             (double)small.peak_kilobytes,
                         MEMORY_TARGET)
               .chars);
    return true;
}

int main(int argc, char **argv) {
    (void)argc;
    sandbox_option = option(argv, "SANDBOX", "");
    course all;
    text error = {0};
    uint64_t students = 0;
    uint64_t sample = 0;
    if (!course_load(&all, &error) ||
        !option_number("STUDENTS", option(argv, "STUDENTS", "200"), &students,
                       &error) ||
        !option_number("SAMPLE", option(argv, "SAMPLE", "10"), &sample,
                       &error) ||
        students == 0 || sample == 0) {
        fprintf(stderr, "%s\n",
                error.length > 0 ? error.chars
                                 : "STUDENTS and SAMPLE must be at least 1.");
        text_free(&error);
        return EXIT_FAILURE;
    }
    const bool ok =
        remove_tree(WORK) && measure_one_student(&all) && remove_tree(WORK) &&
        measure_speed(&all, students, sample < students ? sample : students) &&
        measure_memory(&all, students);
    return ok && remove_tree(WORK) ? EXIT_SUCCESS : EXIT_FAILURE;
}
