/* Memory for inputs and answers, so that a suite never has to free anything.
 * It is released when the test ends. */
#ifndef RUNTIME_ARENA_H
#define RUNTIME_ARENA_H

#include <stdbool.h>
#include <stddef.h>

/* Zeroed room for exactly `count` items, so that the checkers notice a step
 * that goes one past them. NULL if count is 0, as in an empty list. */
void *arena_new(size_t count, size_t size);
void *arena_copy(const void *items, size_t count, size_t size);

/* In bytes, or 0 if no block of the arena starts there. */
size_t arena_size(const void *block);

/* arena_release frees all that was made since arena_mark returned `mark`. */
size_t arena_mark(void);
void arena_release(size_t mark);

#endif
