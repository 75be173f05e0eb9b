/* Reading pattern files: RLE, plaintext, Life 1.05, Life 1.06 and macrocell,
 * gzipped or not. A file goes up through three layers:
 *
 *   bytes.c   reads it, or unpacks it, as often as asked
 *   input.c   makes one kind of text of every encoding and line ending
 *   rle.c, rows.c, life106.c, macrocell.c   turn the text into runs of cells */
#ifndef LIFE_PATTERNS_PATTERN_H
#define LIFE_PATTERNS_PATTERN_H

#include "base/base.h"
#include "life/cells.h"

#include <stdio.h>

#define PATTERN_MAX_CELLS 25000000

/* A pattern cannot cover the distance from here to COORDINATE_LIMIT within
 * PATTERN_MAX_GENERATIONS, so no engine has to watch for the edge. */
#define PATTERN_MAX_COORDINATE INT64_C(4000000000000000000)
#define PATTERN_MAX_GENERATIONS UINT64_C(100000000000000000)

/* Takes `length` live cells, from `start` rightward. Runs come in any order and
 * may overlap. Returns false if memory ran out. */
typedef bool (*run_fn)(posn start, uint64_t length, void *context);

/* `{0}` means that nothing is wrong. */
typedef struct {
    uint64_t line; /* counted from 1, or 0 if no one line is at fault */
    char cause[320];
} pattern_error;

/* Reads a pattern, whose format it tells from the content. The whole file is
 * checked and counted first, so `take` hears nothing of one that is refused.
 * `file` may be a pipe, and is left open. */
bool pattern_read(FILE *file, run_fn take, void *context, pattern_error *error);

/* Records the cause, unless there is one already. Always returns false. */
PRINTF_LIKE(3)
bool pattern_fail(pattern_error *error, uint64_t line, const char *format, ...);

/* Prints "PROGRAM: NAME: line N: cause" on standard error. */
void pattern_report(const char *program, const char *name,
                    const pattern_error *error);

#endif
