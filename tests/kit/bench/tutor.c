/* How long a student waits, in units of one `valgrind -q /bin/true`. */
#include "kit/bench/bench.h"

#include <stdio.h>
#include <stdlib.h>

#define CLONE WORK "/clone"
#define ROUNDS 7

#define MAKE_TEST "make test FROM=" WORK

typedef struct {
    const char *stem;
    const char *spoil; /* a sed command that makes its answer wrong */
} timed_step;

static const timed_step steps[] = {
    {"03_frequencies", "s/num_occurrences(list, value)/1/"},
    {"06_next_generation", "s/push_cells(&living/push_cells(\\&counts/"},
};

/* The comment makes each save a file that the judge has never seen. */
static path saving(const timed_step *step, const char *edit) {
    return string_of(
        "{ sed '%s' solutions/%s.c; echo \"/* $$ $(date) */\"; } > " WORK
        "/new && mv " WORK "/new " WORK "/%s.c",
        edit, step->stem, step->stem);
}

/* It takes turns with the unit, so that a busy spell falls on both. `before` is
 * a script that is not timed, or NULL. */
static void time_row(const char *label, const char *before, const char *script,
                     double target) {
    contender both[] = {{shell_argv(script), .before = before},
                        {.argv = shell_argv("exec " UNIT_COMMAND)}};
    if (!measure(both, COUNT_OF(both), ROUNDS)) {
        print_failure(&both[both[1].failed]);
        exit(EXIT_FAILURE);
    }
    print_units(label, both[0].seconds, both[1].seconds, target);
    contenders_free(both, COUNT_OF(both));
}

static void time_test(const timed_step *step) {
    /* The clock stops when the verdict has been read. */
    time_row("  make test, wrong, to the verdict",
             saving(step, step->spoil).chars,
             MAKE_TEST " > " WORK "/pipe & grep -q '^got:' " WORK "/pipe", 0);
    time_row("  make test, right, to \"done\"", saving(step, "").chars,
             MAKE_TEST, 2.7);
    time_row("  make test, nothing changed", NULL, MAKE_TEST, 0);
    time_row("  make quiz, to the first question", NULL,
             STRING("make quiz FROM=" WORK
                    " STEP=%s < /dev/null | grep '^Question 1'",
                    step->stem),
             6);
}

/* The watcher ends each report with a line of its own. */
static void time_watch(const timed_step *step) {
    string_list argv = shell_argv("make watch FROM=" WORK " > " WORK "/pipe");
    /* Holding the pipe open keeps the watcher going between our reads. */
    FILE *const held = fopen(WORK "/pipe", "r+e");
    insist(held != NULL, "Cannot open " WORK "/pipe.");
    process *const watcher = process_start(&(command){.argv = argv.items});
    must_run(shell_argv("sed '/^Watching/q' " WORK "/pipe && sleep 2"));
    time_row("  make watch, right, to \"done\"", "sleep 1",
             STRING("%s && sed '/^Watching/q' " WORK
                    "/pipe | grep -q 'course is done'",
                    saving(step, "").chars),
             1);
    fclose(held);
    process_stop(watcher);
    strings_free(&argv);
}

void bench_tutor(void) {
    printf("A student's wait, and its ratio to one " UNIT_COMMAND
           " (median of %d)\n",
           ROUNDS);
    must_run(shell_argv("cp -R " STUBS_FOLDER " " WORK
                        " && cp solutions/0[0-8]*.c " WORK " && mkfifo " WORK
                        "/pipe && " MAKE_TEST));
    time_row(
        "First make start in a fresh copy",
        "rm -rf " CLONE " && mkdir " CLONE
        " && cp -R Makefile handouts harness include solutions tests " CLONE
        " && cp -R " STUBS_FOLDER " " CLONE "/exercises",
        "cd " CLONE " && make start > said && grep -q 'still to do' said", 6);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        printf("  From a save of %s, with all other steps done:\n",
               steps[i].stem);
        time_test(&steps[i]);
        time_watch(&steps[i]);
    }
}
