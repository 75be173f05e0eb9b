#include "base/bench/measure.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int compare_times(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

double median_of(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare_times);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static double run_once(contender *runner) {
    if (runner->before != NULL) {
        must_run(shell_argv(runner->before));
    }
    process_result_free(&runner->last);
    runner->last =
        process_run(&(command){.argv = runner->argv.items,
                               .limits.clock_seconds = runner->limit_seconds});
    runner->failed = !process_succeeded(&runner->last);
    if (runner->last.peak_kilobytes > runner->peak_kilobytes) {
        runner->peak_kilobytes = runner->last.peak_kilobytes;
    }
    return runner->last.seconds;
}

bool measure(contender *all, size_t count, unsigned rounds) {
    double(*const taken)[MAX_ROUNDS] = must_realloc(NULL, count, sizeof *taken);
    for (unsigned round = 0; round < rounds; round++) {
        for (size_t i = 0; i < count; i++) {
            taken[i][round] = all[i].failed ? 0 : run_once(&all[i]);
        }
    }
    bool none_failed = true;
    for (size_t i = 0; i < count; i++) {
        all[i].seconds = median_of(taken[i], rounds);
        none_failed = none_failed && !all[i].failed;
    }
    free(taken);
    return none_failed;
}

void contenders_free(contender *all, size_t count) {
    for (size_t i = 0; i < count; i++) {
        strings_free(&all[i].argv);
        process_result_free(&all[i].last);
    }
}

double must_run(string_list argv) {
    contender alone = {.argv = argv};
    if (!measure(&alone, 1, 1)) {
        print_failure(&alone);
        exit(EXIT_FAILURE);
    }
    contenders_free(&alone, 1);
    return alone.seconds;
}

void print_failure(const contender *failed) {
    const process_result *last = &failed->last;
    fflush(stdout);
    for (char *const *word = failed->argv.items; *word != NULL; word++) {
        fprintf(stderr, "%s ", *word);
    }
    if (last->ending == ENDED_BY_EXIT) {
        fprintf(stderr, "ended with status %d.\n", last->code);
    } else if (last->ending == ENDED_BY_SIGNAL) {
        fprintf(stderr, "crashed: %s.\n", strsignal(last->code));
    } else if (last->ending == ENDED_UNSTARTED) {
        fprintf(stderr, "could not start: %s.\n", strerror(last->code));
    } else {
        fprintf(stderr, "was stopped at a limit after %s.\n",
                time_figure(last->seconds).chars);
    }
    fprintf(stderr, "%.1000s", text_string(&last->errors));
}

short_string time_figure(double seconds) {
    const bool brief = seconds < 0.9995;
    const double value = brief ? seconds * 1000 : seconds;
    return string_of("%s %s", ratio_alone(value).chars, brief ? "ms" : "s");
}

short_string ratio_alone(double ratio) {
    return string_of("%.*f", (ratio < 99.95) + (ratio < 9.995), ratio);
}

short_string ratio_at_most(double ratio, double target) {
    return string_of("%s (at most %g: %s)", ratio_alone(ratio).chars, target,
                     ratio <= target ? "met" : "NOT MET");
}

short_string ratio_at_least(double ratio, double target) {
    return string_of("%s (at least %g: %s)", ratio_alone(ratio).chars, target,
                     ratio >= target ? "met" : "NOT MET");
}
