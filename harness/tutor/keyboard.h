/* Single keys from the terminal, without Enter and without echo. */
#ifndef TUTOR_KEYBOARD_H
#define TUTOR_KEYBOARD_H

#include <stdbool.h>

/* Whether standard input is a terminal, and this program in its foreground. */
bool keyboard_is_ours(void);

/* Waits that long for a key, and returns it or 0. Unless the keyboard is ours,
 * it only waits. The terminal keeps its new modes until keyboard_release, or
 * until a signal stops or ends the program. */
int keyboard_await(int milliseconds);

/* Gives the terminal its modes back, and the signals their handlers. */
void keyboard_release(void);

#endif
