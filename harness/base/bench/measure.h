/* Timing whole processes side by side, and holding ratios against targets. */
#ifndef BASE_BENCH_MEASURE_H
#define BASE_BENCH_MEASURE_H

#include "base/process.h"

#define MAX_ROUNDS 31

typedef struct {
    command job;
    void (*before)(void *context); /* not timed; called before each run */
    void *context;
    int status; /* the exit status that it should give */

    /* Filled in by measure(). Free `last` with process_result_free. */
    bool failed;         /* it ended in another way, as `last` shows */
    process_result last; /* the latest run */
    double seconds;      /* the median, on the clock */
    long peak_kilobytes; /* the most in any run */
} contender;

/* Runs the contenders in turn, `rounds` times over, so that a busy spell on the
 * machine falls on all alike. One that fails is left out from then on. Returns
 * whether none failed. `rounds` is from 1 to MAX_ROUNDS. */
bool measure(contender *all, size_t count, unsigned rounds);

/* Sorts the values, of which there must be at least one. */
double median_of(double *values, size_t count);

/* Says on standard error what a failed contender ran and how it ended. */
void print_failure(const contender *failed);

/* A short string, held by value. */
typedef struct {
    char chars[48];
} figure;

/* Three significant digits and a unit, such as "4.21 ms" or "31.0 s". */
figure time_figure(double seconds);

/* Such as "0.21" or "702". */
figure ratio_alone(double ratio);

/* Such as "0.21 (at most 0.33: met)" or "702 (at least 750: NOT MET)". A missed
 * target is reported, and never fails a run: the machine may just be busy. */
figure ratio_at_most(double ratio, double target);
figure ratio_at_least(double ratio, double target);

/* The unit of the tutor's and the grader's targets. */
#define UNIT_COMMAND "valgrind -q /bin/true"

/* Runs it once, and returns its seconds on the clock. */
double time_unit(void);

/* Prints a row with the time, and its ratio to the unit's. 0 is no target. */
void print_units(const char *label, double seconds, double unit, double target);

#endif
