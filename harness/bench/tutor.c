/* How long a student waits for `make test`, beside the plain recipe. */
#include "bench/measure.h"

#include <stdio.h>
#include <stdlib.h>

#define WORK "build/bench/work"
#define ROUNDS 7

#define MAKE_TEST "make test FROM=" WORK
#define ASAN_CC                                                                \
    "${CC:-cc} -g -fsanitize=address -D_GNU_SOURCE -Iinclude -Iharness "       \
    "-Itests "
#define SUPPORT "tests/support/*.c harness/base/text.c"
/* The seed, every test, and on past a failure. */
#define RUN_FORKED                                                             \
    " $(pkg-config --cflags --libs check) -o " WORK "/plain && " WORK          \
    "/plain 1 0 0 1"

typedef struct {
    const char *stem;
    const char *earlier; /* the solutions that it calls */
    const char *spoil;   /* a sed command that makes its answer wrong */
} subject;

static const subject subjects[] = {
    {"03_frequencies", "solutions/01*.c", "s/num_occurrences(list, value)/1/"},
    {"06_next_generation", "solutions/0[0-5]*.c",
     "s/push_cells(&living/push_cells(\\&counts/"},
};

enum { BASELINE, LEAN_BASELINE, VALGRIND, WRONG, RIGHT, UNCHANGED, CONTENDERS };

static void prepare(void *line) {
    string_list argv = shell_argv(line);
    process_result ran = process_run(&(command){.argv = argv.items});
    if (!process_succeeded(&ran)) {
        fprintf(stderr, "%s\n%s", (const char *)line, text_string(&ran.errors));
        exit(EXIT_FAILURE);
    }
    process_result_free(&ran);
    strings_free(&argv);
}

/* The comment makes each save a file that the judge has never seen. */
static path saving(const subject *step, const char *edit) {
    return path_of(
        "{ sed '%s' solutions/%s.c; echo \"/* $$ $(date) */\"; } > " WORK
        "/%s.c",
        edit, step->stem, step->stem);
}

static void print_results(const subject *step, const contender *all) {
    const double baseline = all[BASELINE].seconds;
    const double lean = all[LEAN_BASELINE].seconds;
    printf("%s: plain recipe %s, lean recipe %s, empty Valgrind %s\n",
           step->stem, time_figure(baseline).chars, time_figure(lean).chars,
           time_figure(all[VALGRIND].seconds).chars);
    printf("  wrong: first verdict %8s  / plain    %s; / lean %s\n",
           time_figure(all[WRONG].seconds).chars,
           ratio_at_most(all[WRONG].seconds / baseline, 0.5).chars,
           ratio_alone(all[WRONG].seconds / lean).chars);
    printf("  right: done          %8s  / Valgrind %s\n",
           time_figure(all[RIGHT].seconds).chars,
           ratio_at_most(all[RIGHT].seconds / all[VALGRIND].seconds, 3).chars);
    printf("  nothing changed      %8s  / plain    %s; / lean %s\n",
           time_figure(all[UNCHANGED].seconds).chars,
           ratio_at_most(all[UNCHANGED].seconds / baseline, 0.2).chars,
           ratio_alone(all[UNCHANGED].seconds / lean).chars);
}

static bool race(const subject *step) {
    const path files =
        path_of("solutions/%s.c %s harness/lists/*.c tests/%s_test.c "
                "tests/subjects/%s_subject.c",
                step->stem, step->earlier, step->stem, step->stem);
    string_list lines[CONTENDERS] = {
        [BASELINE] = shell_argv(
            path_of(ASAN_CC "%s " SUPPORT RUN_FORKED, files.chars).chars),
        [LEAN_BASELINE] = shell_argv(
            path_of(ASAN_CC "%s " WORK "/support.o" RUN_FORKED, files.chars)
                .chars),
        [VALGRIND] = shell_argv("exec valgrind -q " WORK "/empty"),
        /* The clock stops when the verdict has been read. */
        [WRONG] = shell_argv(MAKE_TEST " > " WORK
                                       "/pipe & grep -q '^got:' " WORK "/pipe"),
        [RIGHT] = shell_argv(MAKE_TEST),
        [UNCHANGED] = shell_argv(MAKE_TEST),
    };
    path wrong = saving(step, step->spoil);
    path right = saving(step, "");
    contender all[CONTENDERS] = {
        [WRONG] = {.before = prepare, .context = wrong.chars},
        [RIGHT] = {.before = prepare, .context = right.chars}};
    for (size_t i = 0; i < CONTENDERS; i++) {
        all[i].job.argv = lines[i].items;
    }
    const bool ok = measure(all, CONTENDERS, ROUNDS);
    if (ok) {
        print_results(step, all);
    }
    for (size_t i = 0; i < CONTENDERS; i++) {
        if (all[i].failed) {
            print_failure(&all[i]);
        }
        process_result_free(&all[i].last);
        strings_free(&lines[i]);
    }
    return ok;
}

int main(void) {
    static char set_up[] =
        "rm -rf " WORK " && cp -R harness/course/stubs " WORK
        " && cp solutions/0[0-8]*.c " WORK " && mkfifo " WORK
        "/pipe && " MAKE_TEST " && " ASAN_CC "-r -nostdlib " SUPPORT " -o " WORK
        "/support.o && echo 'int main(void) { return 0; }' | ${CC:-cc} -x c - "
        "-o " WORK "/empty";
    unsetenv("MAKEFLAGS");
    printf("From a save to the verdict of make test, with all other steps done "
           "(median of %d)\n",
           ROUNDS);
    prepare(set_up);
    bool ok = true;
    for (size_t i = 0; i < COUNT_OF(subjects); i++) {
        ok &= race(&subjects[i]);
    }
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
