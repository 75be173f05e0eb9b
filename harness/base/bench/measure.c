#include "base/bench/measure.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    double seconds[MAX_ROUNDS];
} samples;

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
        runner->before(runner->context);
    }
    process_result_free(&runner->last);
    runner->last = process_run(&runner->job);
    runner->failed = runner->last.ending != ENDED_BY_EXIT ||
                     runner->last.code != runner->status;
    if (runner->last.peak_kilobytes > runner->peak_kilobytes) {
        runner->peak_kilobytes = runner->last.peak_kilobytes;
    }
    return runner->last.seconds;
}

bool measure(contender *all, size_t count, unsigned rounds) {
    samples *taken = must_realloc(NULL, count, sizeof *taken);
    for (unsigned round = 0; round < rounds; round++) {
        for (size_t i = 0; i < count; i++) {
            taken[i].seconds[round] = all[i].failed ? 0 : run_once(&all[i]);
        }
    }
    bool none_failed = true;
    for (size_t i = 0; i < count; i++) {
        all[i].seconds = median_of(taken[i].seconds, rounds);
        none_failed = none_failed && !all[i].failed;
    }
    free(taken);
    return none_failed;
}

void print_failure(const contender *failed) {
    const process_result *last = &failed->last;
    fflush(stdout);
    for (char *const *word = failed->job.argv; *word != NULL; word++) {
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

static int decimals_for(double value) {
    return (value < 99.95) + (value < 9.995);
}

figure time_figure(double seconds) {
    const bool brief = seconds < 0.9995;
    const double value = brief ? seconds * 1000 : seconds;
    figure made;
    snprintf(made.chars, sizeof made.chars, "%.*f %s", decimals_for(value),
             value, brief ? "ms" : "s");
    return made;
}

figure ratio_alone(double ratio) {
    figure made;
    snprintf(made.chars, sizeof made.chars, "%.*f", decimals_for(ratio), ratio);
    return made;
}

static figure ratio_figure(double ratio, const char *bound, double target,
                           bool met) {
    figure made;
    snprintf(made.chars, sizeof made.chars, "%.*f (at %s %g: %s)",
             decimals_for(ratio), ratio, bound, target,
             met ? "met" : "NOT MET");
    return made;
}

figure ratio_at_most(double ratio, double target) {
    return ratio_figure(ratio, "most", target, ratio <= target);
}

figure ratio_at_least(double ratio, double target) {
    return ratio_figure(ratio, "least", target, ratio >= target);
}

double time_unit(void) {
    string_list argv = shell_argv("exec " UNIT_COMMAND);
    process_result ran = process_run(&(command){.argv = argv.items});
    process_result_free(&ran);
    strings_free(&argv);
    return ran.seconds;
}

void print_units(const char *label, double seconds, double unit,
                 double target) {
    printf("  %-38s %9s / %9s = %s\n", label, time_figure(seconds).chars,
           time_figure(unit).chars,
           target > 0 ? ratio_at_most(seconds / unit, target).chars
                      : ratio_alone(seconds / unit).chars);
    fflush(stdout);
}
