/* A real terminal of 80 by 24 for one test, with a shell in scratch_folder().
 * There `life` is the runner with sanitizers, and `faulty` that of faults.c.
 *
 * Do not call shell() once it is open: that ends every process it finds. */
#ifndef KIT_RUNNER_TMUX_H
#define KIT_RUNNER_TMUX_H

#include "base/files.h"

/* Opens the terminal if need be, and types a command at a clear screen. */
void type_command(const char *line);

/* Runs a tmux command, and returns its output until the next call. */
PRINTF_LIKE(1) const char *tmux(const char *format, ...);

/* Presses keys, named as for tmux's send-keys. */
void press(const char *keys);

/* These wait until the screen has the words, or no longer has, and return it.
 * Spaces at the ends of its lines are left out. */
const char *await(const char *words);
const char *await_gone(const char *words);

/* Checks that the shell is back, on a terminal just as it was before. */
void assert_restored(void);

#endif
