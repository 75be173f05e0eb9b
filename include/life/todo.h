/* The line that marks a function as not written yet. */
#ifndef LIFE_TODO_H
#define LIFE_TODO_H

/* Ends the program, saying which function is still to do. It takes the
 * function's parameters only so that the compiler does not call them unused. */
#define TODO(...) kit_todo(__FILE__, __LINE__, __func__, __VA_ARGS__)

_Noreturn void kit_todo(const char *file, int line, const char *function, ...);

#endif
