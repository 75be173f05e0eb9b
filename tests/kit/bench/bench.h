/* The benchmarks of handouts/benchmarks.md, but for the course's own. Each ends
 * the program if it cannot go on. */
#ifndef KIT_BENCH_H
#define KIT_BENCH_H

#include "base/bench/measure.h"
#include "course/course.h"

/* A folder that is not there when a benchmark starts. */
#define WORK "build/bench/work"

/* The unit of the targets. */
#define UNIT_COMMAND "valgrind -q /bin/true"

void bench_tutor(void);
void bench_slips(const course *all, char *const *argv);
void bench_grader(const course *all, char *const *argv);

/* Ends the program with `complaint` unless `ok`. */
void insist(bool ok, const char *complaint);

/* Runs the unit once, and returns its seconds on the clock. */
double time_unit(void);

/* Prints a row with the time, and its ratio to the unit's. 0 is no target. */
void print_units(const char *label, double seconds, double unit, double target);

#endif
