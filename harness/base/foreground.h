/* What process.c does for a job that has a person at the keyboard. */
#ifndef BASE_FOREGROUND_H
#define BASE_FOREGROUND_H

#include "base/process.h"

#include <sys/types.h>

/* Passes some of our input down `*to_job`, and closes that at the input's end.
 * Returns whether there was any, and room for it. */
bool foreground_pass_input(foreground *view, int *to_job);

/* Moves `output` to the screen, unless `view` is NULL. `job` is 0 once it has
 * ended. */
void foreground_show(foreground *view, pid_t job, text *output);

void foreground_interrupt(foreground *view, pid_t job);

#endif
