/* Ending tidily however the program ends: by Ctrl-C, by a crash in a student's
 * function, or by a call of exit there. */
#ifndef LIFE_RUNNER_RESCUE_H
#define LIFE_RUNNER_RESCUE_H

/* Call it once, first. */
void rescue_install(void);

/* Call it in the one other thread that runs steps, so that it can be rescued
 * even from endless recursion. */
void rescue_this_thread(void);

/* `clean_up` is called at most once, on any thread and perhaps in a signal
 * handler, so it must be async-signal-safe. NULL calls it off. */
void rescue_with(void (*clean_up)(void));

/* Writes to a descriptor from a signal handler. */
void rescue_write(int fd, const char *string);

#endif
