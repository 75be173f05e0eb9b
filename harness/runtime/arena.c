#include "runtime/attempt.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    void *start;
    size_t size;
    bool is_text;
} arena_block;

static arena_block *blocks;
static size_t length, capacity;

void *arena_new(size_t count, size_t size) {
    if (count == 0) {
        return NULL;
    }
    if (length == capacity) {
        capacity = 2 * capacity + 64;
        blocks = must_realloc(blocks, capacity, sizeof *blocks);
    }
    void *const start = must_realloc(NULL, count, size);
    blocks[length++] = (arena_block){start, .size = count * size};
    return memset(start, 0, count * size);
}

void *arena_copy(const void *items, size_t count, size_t size) {
    void *const copy = arena_new(count, size);
    return copy == NULL ? NULL : memcpy(copy, items, count * size);
}

text *arena_text(void) {
    text *const empty = arena_new(1, sizeof *empty);
    blocks[length - 1].is_text = true;
    return empty;
}

size_t arena_size(const void *block) {
    size_t i = 0;
    while (i < length && blocks[i].start != block) {
        i++;
    }
    return i < length ? blocks[i].size : 0;
}

size_t arena_mark(void) {
    return length;
}

void arena_release(size_t mark) {
    while (length > mark) {
        const arena_block last = blocks[--length];
        if (last.is_text) {
            text_free(last.start);
        }
        free(last.start);
    }
}
