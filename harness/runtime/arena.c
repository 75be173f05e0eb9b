#include "runtime/arena.h"

#include "base/base.h"

#include <stdlib.h>
#include <string.h>

static void **blocks;
static size_t length, capacity;

void *arena_new(size_t count, size_t size) {
    if (count == 0) {
        return NULL;
    }
    if (length == capacity) {
        capacity = 2 * capacity + 64;
        blocks = must_realloc(blocks, capacity, sizeof *blocks);
    }
    blocks[length] = memset(must_realloc(NULL, count, size), 0, count * size);
    return blocks[length++];
}

void *arena_copy(const void *items, size_t count, size_t size) {
    void *const copy = arena_new(count, size);
    return copy == NULL ? NULL : memcpy(copy, items, count * size);
}

bool arena_holds(const void *block) {
    size_t i = 0;
    while (i < length && blocks[i] != block) {
        i++;
    }
    return i < length;
}

size_t arena_mark(void) {
    return length;
}

void arena_release(size_t mark) {
    while (length > mark) {
        free(blocks[--length]);
    }
}
