/* Linux promises memory that it does not have, and later kills the program
 * without a word. Under a limit malloc fails instead, which can be reported. */
#ifndef LIFE_RUNNER_MEMORY_H
#define LIFE_RUNNER_MEMORY_H

#include <stddef.h>

/* The machine's memory in bytes, or its container's share if that is less.
 * /proc and /sys are looked for below `root`, which is "" except in tests. */
size_t memory_size(const char *root);

/* Makes malloc fail once the program holds `bytes`, where the system allows. */
void memory_limit(size_t bytes);

#endif
