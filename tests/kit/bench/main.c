#include "kit/bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void insist(bool ok, const char *complaint) {
    if (!ok) {
        fprintf(stderr, "%s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

double time_unit(void) {
    return must_run(shell_argv("exec " UNIT_COMMAND));
}

void print_units(const char *label, double seconds, double unit,
                 double target) {
    printf("  %-38s %9s / %9s = %s\n", label, time_figure(seconds).chars,
           time_figure(unit).chars,
           target > 0 ? ratio_at_most(seconds / unit, target).chars
                      : ratio_alone(seconds / unit).chars);
    fflush(stdout);
}

int main(int argc, char **argv) {
    static course all;
    text error = {0};
    const bool is_loaded = course_open(&all, &error);
    insist(is_loaded, text_string(&error));
    insist(argc > 1 && remove_tree(WORK), "Type: make bench");
    unsetenv("MAKEFLAGS");
    if (strcmp(argv[1], "tutor") == 0) {
        bench_tutor();
    } else if (strcmp(argv[1], "slips") == 0) {
        bench_slips(&all, argv);
    } else {
        bench_grader(&all, argv);
    }
    return remove_tree(WORK) ? EXIT_SUCCESS : EXIT_FAILURE;
}
