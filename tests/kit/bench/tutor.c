/* How long a student waits, in units of one `valgrind -q /bin/true`. */
#include "base/bench/measure.h"

#include <stdio.h>
#include <stdlib.h>

#define WORK "build/bench/work"
#define CLONE "build/bench/clone"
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
static path saving(const timed_step *step, const char *edit) {
    return path_of(
        "{ sed '%s' solutions/%s.c; echo \"/* $$ $(date) */\"; } > " WORK
        "/new && mv " WORK "/new " WORK "/%s.c",
        edit, step->stem, step->stem);
}

typedef struct {
    const char *label, *script;
    path before;   /* a script that is not timed, or "" */
    double target; /* 0 for none */
} row;

/* Each row takes turns with Valgrind, so that a busy spell falls on both. */
static bool time_rows(row *rows, size_t count, unsigned rounds) {
    enum { MOST_ROWS = 4 };
    string_list lines[MOST_ROWS + 1];
    contender all[MOST_ROWS + 1];
    for (size_t i = 0; i <= count; i++) {
        lines[i] =
            shell_argv(i < count ? rows[i].script : "exec " UNIT_COMMAND);
        all[i] = (contender){.job.argv = lines[i].items};
        if (i < count && rows[i].before.chars[0] != '\0') {
            all[i].before = prepare;
            all[i].context = rows[i].before.chars;
        }
    }
    const bool ok = measure(all, count + 1, rounds);
    for (size_t i = 0; i <= count; i++) {
        if (ok && i < count) {
            print_units(rows[i].label, all[i].seconds, all[count].seconds,
                        rows[i].target);
        }
        if (all[i].failed) {
            print_failure(&all[i]);
        }
        process_result_free(&all[i].last);
        strings_free(&lines[i]);
    }
    return ok;
}

static bool time_start(void) {
    row start = {
        "First make start in a fresh copy",
        "cd " CLONE " && make start > said && grep -q 'still to do' said",
        path_of("rm -rf " CLONE " && mkdir " CLONE
                " && cp -R Makefile harness include solutions tests " CLONE
                " && cp -R harness/course/stubs " CLONE "/exercises"),
        6};
    return time_rows(&start, 1, ROUNDS);
}

static bool time_test(const timed_step *step) {
    row rows[] = {
        /* The clock stops when the verdict has been read. */
        {"  make test, wrong, to the verdict",
         MAKE_TEST " > " WORK "/pipe & grep -q '^got:' " WORK "/pipe",
         saving(step, step->spoil), 0},
        {"  make test, right, to \"done\"", MAKE_TEST, saving(step, ""), 2.7},
        {"  make test, nothing changed", MAKE_TEST, {""}, 0},
    };
    return time_rows(rows, COUNT_OF(rows), ROUNDS);
}

/* The watcher ends each report with a line of its own. */
static bool time_watch(const timed_step *step) {
    string_list argv = shell_argv("make watch FROM=" WORK " > " WORK "/pipe");
    const path await = path_of("%s && sed '/^Watching/q' " WORK
                               "/pipe | grep -q 'course is done'",
                               saving(step, "").chars);
    row save = {"  make watch, right, to \"done\"", await.chars,
                path_of("sleep 1"), 1};
    /* Holding the pipe open keeps the watcher going between our reads. */
    FILE *const held = fopen(WORK "/pipe", "r+e");
    process *const watcher = process_start(&(command){.argv = argv.items});
    static char first_report[] = "sed '/^Watching/q' " WORK "/pipe && sleep 2";
    prepare(first_report);
    const bool ok = held != NULL && time_rows(&save, 1, ROUNDS);
    if (held != NULL) {
        fclose(held);
    }
    process_stop(watcher);
    strings_free(&argv);
    return ok;
}

int main(void) {
    static char set_up[] = "rm -rf " WORK " && cp -R harness/course/stubs " WORK
                           " && cp solutions/0[0-8]*.c " WORK " && mkfifo " WORK
                           "/pipe && " MAKE_TEST;
    unsetenv("MAKEFLAGS");
    printf("A student's wait, and its ratio to one " UNIT_COMMAND
           " (median of %d)\n",
           ROUNDS);
    prepare(set_up);
    bool ok = time_start();
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        printf("  From a save of %s, with all other steps done:\n",
               steps[i].stem);
        ok &= time_test(&steps[i]);
        ok &= time_watch(&steps[i]);
    }
    return ok && remove_tree(CLONE) ? EXIT_SUCCESS : EXIT_FAILURE;
}
