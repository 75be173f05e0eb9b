/* `make bench ONLY=grader`: the class grader against the plain recipe and the
 * last release, and its memory on a class ten times as large. See
 * handouts/benchmarks.md. */
#include "grader/class/class.h"
#include "kit/bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define CLASS WORK "/class"
#define CODE_ONLY WORK "/code-only.ini"
#define NO_SEARCH WORK "/no-search.ini"
#define CODE_PARTS "examples = 25%\nedges = 25%\nrandom = 25%\nmemory = 25%\n"
#define RELEASE "c0280ff"
#define COMPARED 20 /* students */
#define RELEASE_TARGET 0.7
#define SEARCH_TARGET 2.0
#define THROUGHPUT_TARGET 5.0
#define MEMORY_TARGET 1.5

/* The classes are synthetic, and no two of their files are alike. */
typedef enum {
    /* Of every ten answers, seven are right, two are known mistakes and one is
     * the stub. Every test file is the reference's. */
    CLASS_MIXED,
    CLASS_RIGHT,        /* the reference and its tests */
    CLASS_UNCOMPILABLE, /* as many files, but judged in an instant */
} class_kind;

static path student_folder(size_t number) {
    return path_of(CLASS "/student_%04zu", number);
}

/* Neighbouring students take turns, so any ten of them are a fair sample. */
static path answer_of(const course_step *step, size_t number) {
    const size_t turn = (3 * number + step->index) % 10;
    string_list answers = {0};
    if (turn < 7) {
        list_correct_answers(step, &answers);
    } else if (turn < 9) {
        list_mistakes(step, &answers);
    }
    const path chosen =
        answers.length == 0
            ? step_source(step, STUBS_FOLDER)
            : path_of("%s",
                      answers.items[(number + number / 10) % answers.length]);
    strings_free(&answers);
    return chosen;
}

/* The variable makes the object code differ as well as the text. */
static void copy_marked(class_kind kind, path from, path to, size_t number) {
    text contents = file_contents(from.chars);
    text_addf(&contents,
              "\n__attribute__((used)) static const int synthetic = %zu;\n%s",
              number, kind == CLASS_UNCOMPILABLE ? "#error on purpose\n" : "");
    insist(file_write(to.chars, contents.chars, contents.length),
           "Cannot write in " CLASS ".");
    text_free(&contents);
}

/* The students from `first` to before `end`, with the steps that are not
 * optional. */
static void make_class(const course *all, class_kind kind, size_t first,
                       size_t end) {
    remove_tree(CLASS);
    for (size_t number = first; number < end; number++) {
        const path own = student_folder(number);
        for (size_t i = 0; i < all->length; i++) {
            const course_step *const step = &all->steps[i];
            if (!step->optional) {
                copy_marked(kind,
                            kind == CLASS_RIGHT
                                ? step_source(step, SOLUTIONS_FOLDER)
                                : answer_of(step, number),
                            step_source(step, own.chars), number);
                copy_marked(kind, step_own_tests(step, SOLUTIONS_FOLDER),
                            step_own_tests(step, own.chars), number);
            }
        }
    }
}

/* $0 is the student's file, $1 the step and the rest are the earlier steps. */
static const char plain_recipe[] =
    "step=$1; shift; "
    "$CC -g -gdwarf-4 -w -Iinclude tests/${step}_test.c $0 "
    "\"$@\" " COURSE_PROVIDED "/*.c -o " WORK "/plain "
    "  $($PKG_CONFIG --cflags --libs check) || exit 1; "
    "cd " WORK "; ./plain; valgrind -q --leak-check=full ./plain; exit 0";

static void run_plain_recipe(const course *all, size_t number, size_t step) {
    string_list argv = shell_argv(plain_recipe);
    strings_add(
        &argv,
        step_source(&all->steps[step], student_folder(number).chars).chars);
    strings_add(&argv, all->steps[step].stem);
    for (size_t i = 0; i < step; i++) {
        strings_add(&argv, step_source(&all->steps[i], "solutions").chars);
    }
    must_run(argv);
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

static run_cost time_plain_recipe(const course *all, size_t students,
                                  size_t sample) {
    const double start = clock_seconds();
    const double cpu_start = cpu_seconds_of(RUSAGE_CHILDREN);
    for (size_t number = 0; number < sample; number++) {
        for (size_t step = 0; step < all->length; step++) {
            if (!all->steps[step].optional) {
                run_plain_recipe(all, number, step);
            }
        }
    }
    const double scale = (double)students / (double)sample;
    return (run_cost){
        .seconds = (clock_seconds() - start) * scale,
        .cpu_seconds = (cpu_seconds_of(RUSAGE_CHILDREN) - cpu_start) * scale};
}

/* As it was given to this program, or "". */
static const char *sandbox_option;

_Noreturn static void grade_and_report(const course *all, const char *more,
                                       int report) {
    string_list argv = split_words(more);
    strings_add_words(&argv, "SUBMISSIONS=" CLASS " OUT=" WORK "/out SEED=1");
    strings_addf(&argv, "SANDBOX=%s", sandbox_option);
    const double start = clock_seconds();
    insist(freopen("/dev/null", "w", stdout) != NULL,
           "Cannot write /dev/null.");
    grade_class(all, argv.items);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    const run_cost cost = {clock_seconds() - start,
                           cpu_seconds_of(RUSAGE_SELF) +
                               cpu_seconds_of(RUSAGE_CHILDREN),
                           usage.ru_maxrss};
    _exit(write(report, &cost, sizeof cost) > 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* Grades CLASS with the options `more`, in a process of its own. */
static run_cost time_grading(const course *all, const char *more) {
    int ends[2];
    run_cost cost;
    insist(pipe(ends) == 0, "Cannot make a pipe.");
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        grade_and_report(all, more, ends[1]);
    }
    close(ends[1]);
    insist(read(ends[0], &cost, sizeof cost) == sizeof cost,
           "The class was not graded.");
    close(ends[0]);
    waitpid(child, NULL, 0);
    return cost;
}

static void print_row(const char *what, run_cost cost) {
    printf("  %-38s %9s on the clock, %9s of CPU\n", what,
           time_figure(cost.seconds).chars,
           time_figure(cost.cpu_seconds).chars);
}

static void measure_speed(const course *all, size_t students, size_t sample) {
    static const char code_only[] = CODE_PARTS;
    static const char no_search[] = CODE_PARTS "slip = off\n";
    make_class(all, CLASS_MIXED, 0, students);
    insist(file_write(CODE_ONLY, code_only, sizeof code_only - 1) &&
               file_write(NO_SEARCH, no_search, sizeof no_search - 1),
           "Cannot write in " WORK ".");
    const run_cost plain = time_plain_recipe(all, students, sample);
    const run_cost code = time_grading(all, "RUBRIC=" NO_SEARCH);
    remove_tree(WORK "/out");
    const run_cost searched = time_grading(all, "RUBRIC=" CODE_ONLY);
    const run_cost tests = time_grading(all, "RUBRIC=" DEFAULT_RUBRIC);
    const run_cost rerun = time_grading(all, "");
    printf("The grader, on %zu synthetic students and %zu cores\n", students,
           usable_cores());
    print_row(STRING("The plain recipe, scaled up from %zu", sample), plain);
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
}

static double cpu_seconds_of_unit(void) {
    const double before = cpu_seconds_of(RUSAGE_CHILDREN);
    time_unit();
    return cpu_seconds_of(RUSAGE_CHILDREN) - before;
}

/* The first run builds what a whole class shares. Each later one has a new
 * student, and is charged with all that the grader does, start-up included. */
static void measure_one_student(const course *all) {
    enum { ROUNDS = 5 };
    double spent = 0;
    double unit = 0;
    for (size_t round = 0; round <= ROUNDS; round++) {
        make_class(all, CLASS_RIGHT, round, round + 1);
        const run_cost cost = time_grading(all, "JOBS=1");
        spent += round > 0 ? cost.cpu_seconds / (double)ROUNDS : 0;
        unit += round > 0 ? cpu_seconds_of_unit() / (double)ROUNDS : 0;
    }
    printf("The grader's CPU time, and its ratio to one " UNIT_COMMAND
           " (mean of %d)\n",
           ROUNDS);
    print_units("One right student, with full tests", spent, unit, 8);
}

static void measure_memory(const course *all, size_t students) {
    const short_string one_step =
        string_of("RUBRIC=" CODE_ONLY " STEP=%s", all->steps[0].stem);
    remove_tree(WORK "/out");
    make_class(all, CLASS_UNCOMPILABLE, 0, students);
    const run_cost small = time_grading(all, one_step.chars);
    make_class(all, CLASS_UNCOMPILABLE, 0, 10 * students);
    const run_cost large = time_grading(all, one_step.chars);
    printf("  Peak memory for %zu and for %zu: %ld and %ld kB, a ratio of %s\n",
           students, 10 * students, small.peak_kilobytes, large.peak_kilobytes,
           ratio_at_most((double)large.peak_kilobytes /
                             (double)small.peak_kilobytes,
                         MEMORY_TARGET)
               .chars);
}

/* Grades CLASS with everything scored, by the kit in that folder. */
static contender grading_by(const char *kit) {
    return (contender){
        .argv = shell_argv(STRING("make -C %s grade SUBMISSIONS=\"$PWD/" CLASS
                                  "\" OUT=" WORK "/compared SEED=1 SANDBOX=%s",
                                  kit, sandbox_option))};
}

static void measure_against_release(const course *all, size_t students) {
    contender unpack = {.argv = shell_argv("mkdir " WORK
                                           "/release && git archive " RELEASE
                                           " | tar xf - -C " WORK "/release")};
    const bool has_release = measure(&unpack, 1, 1);
    contenders_free(&unpack, 1);
    if (!has_release) {
        puts("  git has no release " RELEASE " here to compare with.");
        return;
    }
    contender both[] = {grading_by("."), grading_by(WORK "/release")};
    /* One student first, for whom each builds what a whole class shares. */
    for (size_t round = 0; round < 2; round++) {
        make_class(all, CLASS_MIXED, round, 1 + round * students);
        if (!measure(both, COUNT_OF(both), 1)) {
            print_failure(&both[both[1].failed]);
            exit(EXIT_FAILURE);
        }
    }
    const process_result *const now = &both[0].last;
    const process_result *const then = &both[1].last;
    printf("  Beside release " RELEASE ": %s against %s, or %s\n",
           time_figure(now->seconds).chars, time_figure(then->seconds).chars,
           ratio_at_most(now->seconds / then->seconds, RELEASE_TARGET).chars);
    printf("  Their largest processes: %ld against %ld kB, or %s\n",
           now->peak_kilobytes, then->peak_kilobytes,
           ratio_at_most(
               (double)now->peak_kilobytes / (double)then->peak_kilobytes, 1)
               .chars);
    contenders_free(both, COUNT_OF(both));
}

static size_t count_option(char *const *argv, const char *name,
                           const char *otherwise) {
    text error = {0};
    uint64_t count = 0;
    const bool is_number =
        option_number(name, option(argv, name, otherwise), &count, &error);
    insist(is_number, text_string(&error));
    insist(count > 0, STRING("%s must be at least 1.", name));
    return count;
}

void bench_grader(const course *all, char *const *argv) {
    const size_t students = count_option(argv, "STUDENTS", "200");
    const size_t sampled = count_option(argv, "SAMPLE", "10");
    sandbox_option = option(argv, "SANDBOX", "");
    measure_one_student(all);
    remove_tree(WORK);
    measure_speed(all, students, sampled < students ? sampled : students);
    measure_memory(all, students);
    measure_against_release(all, students < COMPARED ? students : COMPARED);
}
