/* Timing whole processes side by side, and holding ratios against targets. */
#ifndef BASE_BENCH_MEASURE_H
#define BASE_BENCH_MEASURE_H

#include "base/base.h"

#define MAX_ROUNDS 31

typedef struct {
    string_list argv;
    unsigned limit_seconds; /* on the clock; 0 for none */
    const char *before;     /* a script that is not timed, or NULL */

    /* Filled in by measure(). */
    bool failed;         /* it did not succeed, as `last` shows */
    process_result last; /* the latest run */
    double seconds;      /* the median, on the clock */
    long peak_kilobytes; /* the most in any run */
} contender;

void contenders_free(contender *all, size_t count);

/* Runs the contenders in turn, `rounds` times over, so that a busy spell on the
 * machine falls on all alike. One that fails is left out from then on. Returns
 * whether none failed. `rounds` is from 1 to MAX_ROUNDS. */
bool measure(contender *all, size_t count, unsigned rounds);

/* Runs it once, and frees it. Returns its seconds, or ends the program if it
 * fails. */
double must_run(string_list argv);

/* Sorts the values, of which there must be at least one. */
double median_of(double *values, size_t count);

/* Says on standard error what a failed contender ran and how it ended. */
void print_failure(const contender *failed);

/* Three significant digits and a unit, such as "4.21 ms" or "31.0 s". */
short_string time_figure(double seconds);

/* Such as "0.21" or "702". */
short_string ratio_alone(double ratio);

/* Such as "0.21 (at most 0.33: met)" or "702 (at least 750: NOT MET)". A missed
 * target is reported, and never fails a run: the machine may just be busy. */
short_string ratio_at_most(double ratio, double target);
short_string ratio_at_least(double ratio, double target);

#endif
