/* The watch kept over each call of a step: its time limit, its prints, the
 * allocation that is to fail and the blocks that it leaves behind. */
#ifndef RUNTIME_CALL_H
#define RUNTIME_CALL_H

#include <stdbool.h>
#include <stddef.h>

/* The next call is number 1. */
void call_start_counting(void);

void call_start_test(void);
void call_end_test(void);

/* Tells the judge what comes next, in case we do not live to say more.
 * `failing_allocation` counts from 1; 0 fails none. */
void call_announce(const char *description, size_t size,
                   size_t failing_allocation);

/* A model puts these directly around the call of the step. */
void call_begin(void);
void call_end(void);

/* Lets the call in focus print. It is also where gdb stops. */
void call_in_focus(void);

bool call_is_in_focus(void);

/* Calls call_in_focus if the call that was announced last is the one. */
void call_check_focus(void);

/* Reports a leak by that call if watched blocks are live. The test goes on. */
void call_check_leaks(void);
bool call_has_leaked(void);

/* What TODO calls in the runtime. */
_Noreturn void watched_todo(const char *file, int line, const char *function,
                            ...);

/* What the judge puts at the end of a function that might lack a return. */
_Noreturn void watched_no_return(const char *file, int line);

#endif
