/* A student at work in the copy of the kit that make_kit_copy made. */
#ifndef KIT_TUTOR_STUDENT_H
#define KIT_TUTOR_STUDENT_H

#include "kit/kit.h"

/* Copies into exercises/ the solutions whose names start as `glob` says. */
void solve(const char *glob);

/* Writes exercises/STEM.c: five lines of includes, then `code`. */
void write_step(const char *stem, const char *code);

/* Writes a right answer to step 01 that starts with `statements`, on line 7. */
void count_after(const char *statements);

/* For a wrong answer, where the test has no use for an edit that repairs it.
 * The search leaves alone code that may wait, and takes what is `used` to run.
 */
#define NO_SEARCH                                                              \
    " int pause(void); __attribute__((used)) static int (*wait)(void) = "      \
    "pause; "

/* The table's words for a step, such as "done". Good until the next call. */
const char *state_in(const char *output, const char *step);

/* At most 24 lines with the next prompt, and no line over 80 columns. */
void assert_fits_the_screen(const char *output);

/* Writes an executable shell script as scratch_folder()/bin/NAME. */
void write_tool(const char *name, const char *script);

/* Goes before a command, to put those scripts first in its PATH. */
#define WITH_TOOLS "PATH=$PWD/../bin:$PATH "

#endif
