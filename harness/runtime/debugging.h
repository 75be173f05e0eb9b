/* What the runtime does for a program that drives a debugger. */
#ifndef RUNTIME_DEBUGGING_H
#define RUNTIME_DEBUGGING_H

#include <stdbool.h>
#include <stddef.h>

/* After FOR_DEBUGGER: raise SIGVTALRM for each tick of CPU time. */
#define WITH_TICKS "--ticks"
#define TICK_MICROSECONDS 20000

/* The byte that fills a local variable until it is set. */
extern const unsigned char debugging_fill;

/* Whether a function returns a cell_word where gdb looks for it. */
extern const bool debugging_shows_vectors;

/* What is added to an eighth of an address to find ASan's record of it, or 0
 * without the sanitizers. */
extern size_t debugging_shadow;

#endif
