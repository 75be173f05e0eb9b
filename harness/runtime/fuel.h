/* A batch of candidates is built to count each block of code that it runs. That
 * ends an endless loop within milliseconds, and at the same point every time.
 */
#ifndef RUNTIME_FUEL_H
#define RUNTIME_FUEL_H

#include <stddef.h>

/* Enough for a quadratic call on this many cells, times settings->fuel. */
void fuel_refill(size_t cells);

/* What the compiler calls for each block, under -fsanitize-coverage=trace-pc.
 */
void __sanitizer_cov_trace_pc(void); /* NOLINT(bugprone-reserved-identifier) */

#endif
