/* Finding leaks in the middle of a test, when it may still hold blocks. */
#ifndef RUNTIME_LOST_H
#define RUNTIME_LOST_H

#include <stddef.h>

typedef struct {
    size_t count;
    void *example;
} lost_blocks;

/* The watched blocks to which no chain of pointers leads, from a variable of a
 * loaded object or from the stack between `low` and `high`. Any word that could
 * be a pointer is taken for one. It finds none on a Mac. */
lost_blocks find_lost_blocks(const void *low, const void *high);

#endif
