/* The watch kept over each call of a step: its time limit, its prints, the
 * allocation that is to fail and the blocks that it leaves behind. */
#ifndef SUPPORT_CALL_H
#define SUPPORT_CALL_H

#include <stdbool.h>
#include <stddef.h>

void call_start_test(void);

/* Tells the judge what comes next, in case we do not live to say more.
 * `failing_allocation` counts from 1; 0 fails none. */
void call_announce(const char *function, size_t cells, const char *description,
                   size_t failing_allocation);

/* A subject puts these directly around the call of the step. */
void call_begin(void);
void call_end(void);

/* Lets the call in focus print. It is also where gdb stops. */
void call_in_focus(void);

/* Reports a leak if watched blocks are still live. The test goes on. */
void call_check_leaks(void);
bool call_has_leaked(void);

/* Ends the test, for a fault that has already been reported. */
void call_fail_test(void);
bool call_has_failed(void);

/* What TODO calls in a test program. */
_Noreturn void watched_todo(const char *file, int line, const char *function,
                            ...);

#endif
