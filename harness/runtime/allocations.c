#include "runtime/attempt.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Far beyond what any test needs, and reached within a second. */
#define MOST_BYTES ((size_t)128 << 20)
#define BUCKETS 65521

/* The address is kept inverted, or Valgrind would see a pointer to every
 * leaked block and call none of them lost. */
typedef struct live_block {
    uintptr_t inverted;
    size_t size, serial;
    struct live_block *next;          /* in its bucket */
    struct live_block *older, *newer; /* in a ring of them all */
} live_block;

static live_block *buckets[BUCKETS];
static live_block ring = {.older = &ring, .newer = &ring}; /* joins the ends */
static allocation_counts live;
static size_t serial;
static size_t forgotten; /* blocks up to this serial number no longer count */
static size_t until_failure;
static bool has_failed;

const allocation_counts *const allocations = &live;
bool allocations_trace_refusal;
size_t allocations_most_grown = SIZE_MAX, allocations_most_blocks = 400000;
void (*block_listener)(const void *block, bool is_new);

void fail_allocation(size_t nth) {
    until_failure = nth;
    if (nth > 0) {
        has_failed = false;
    }
}

bool allocation_failed(void) {
    return has_failed;
}

/* Candidates run without the sanitizers, yet an overrun must not meet whatever
 * is next in the heap. So their blocks end in these, which must stay zero. */
static const char margin[256];

static size_t padded(size_t size) {
    const bool is_bare = settings->batch.first > 0 && debugging_shadow == 0;
    return is_bare ? size + sizeof margin : size;
}

static void *remember(void *block, size_t size) {
    if (block != NULL) {
        memcpy((char *)block + size, margin, padded(size) - size);
        live_block **const bucket = &buckets[(uintptr_t)block % BUCKETS];
        live_block *const fresh = must_realloc(NULL, 1, sizeof *fresh);
        *fresh = (live_block){~(uintptr_t)block, size,       ++serial,
                              *bucket,           ring.older, &ring};
        fresh->older->newer = fresh;
        ring.older = *bucket = fresh;
        live.blocks++;
        live.bytes += size;
        if (block_listener != NULL) {
            block_listener(block, true);
        }
    }
    return block;
}

static _Noreturn void refuse(record_kind why) {
    sanitizer_trace(REFUSAL_LABEL);
    channel_send(why, NULL);
    _exit(EXIT_FAILURE);
}

/* The link that leads to the block, or to NULL if it is not live. */
static live_block **link_to(const void *block) {
    live_block **link = &buckets[(uintptr_t)block % BUCKETS];
    while (*link != NULL && (*link)->inverted != ~(uintptr_t)block) {
        link = &(*link)->next;
    }
    return link;
}

/* Returns its size. One that nobody knows is left for the checkers. */
static size_t forget(const void *block) {
    live_block **const link = link_to(block);
    if (block == NULL || *link == NULL) {
        if (block != NULL && arena_size(block) > 0) {
            refuse(RECORD_FREED_INPUT);
        }
        return 0;
    }
    const live_block gone = **link;
    if (memcmp((const char *)block + gone.size, margin,
               padded(gone.size) - gone.size) != 0) {
        abort();
    }
    free(*link);
    *link = gone.next;
    gone.older->newer = gone.newer;
    gone.newer->older = gone.older;
    if (gone.serial > forgotten) {
        live.blocks--;
        live.bytes -= gone.size;
    }
    if (block_listener != NULL) {
        block_listener(block, false);
    }
    return gone.size;
}

static bool is_granted(size_t count, size_t size) {
    if (until_failure > 0 && --until_failure == 0) {
        if (allocations_trace_refusal) {
            sanitizer_trace(REFUSAL_LABEL);
        }
        has_failed = true;
        return false;
    }
    /* A test that fails allocations itself is left to do so. */
    if (until_failure == 0 && shortage_strikes(count * size)) {
        return false;
    }
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > MOST_BYTES) {
        live.saw_giant = true;
        return false;
    }
    if (live.bytes + bytes > MOST_BYTES ||
        live.blocks >= allocations_most_blocks) {
        refuse(RECORD_HOARDING);
    }
    return true;
}

/* What a candidate should not read gives the same wrong answer anywhere. */
static void *spoiled(void *block, size_t size) {
    return block != NULL && settings->batch.first > 0
               ? memset(block, debugging_fill, size)
               : block;
}

void *watched_malloc(size_t size) {
    return is_granted(1, size)
               ? remember(spoiled(malloc(padded(size)), size), size)
               : NULL;
}

void *watched_calloc(size_t count, size_t size) {
    return is_granted(count, size)
               ? remember(calloc(padded(count * size), 1), count * size)
               : NULL;
}

void *watched_reallocarray(void *block, size_t count, size_t size) {
    if (!is_granted(count, size)) {
        return NULL;
    }
    if (block != NULL && count * size > allocations_most_grown) {
        refuse(RECORD_HOARDING);
    }
    forget(block);
    return remember(realloc(block, padded(count * size)), count * size);
}

void *watched_realloc(void *block, size_t size) {
    return watched_reallocarray(block, 1, size);
}

void *watched_aligned_alloc(size_t alignment, size_t size) {
    return is_granted(1, size)
               ? remember(aligned_alloc(alignment, padded(size)), size)
               : NULL;
}

char *watched_strdup(const char *string) {
    const size_t size = strlen(string) + 1;
    return is_granted(1, size) ? give_copy(string, size) : NULL;
}

char *watched_strndup(const char *string, size_t most) {
    const size_t length = strnlen(string, most);
    char *const copy = watched_calloc(length + 1, 1);
    return copy == NULL ? NULL : memcpy(copy, string, length);
}

void watched_free(void *block) {
    free(spoiled(block, forget(block)));
}

void *give_copy(const void *bytes, size_t size) {
    void *const block = size == 0 ? NULL : must_realloc(NULL, padded(size), 1);
    return block == NULL ? NULL : remember(memcpy(block, bytes, size), size);
}

static address_range range_of(const live_block *block) {
    return (address_range){~block->inverted, ~block->inverted + block->size};
}

address_range allocations_find(const void *address) {
    /* The start of a block, which is the usual case, is found at once. */
    const live_block *at = *link_to(address);
    for (at = at != NULL ? at : ring.older; address != NULL && at != &ring;
         at = at->older) {
        if ((uintptr_t)address - ~at->inverted <= at->size) {
            return range_of(at);
        }
    }
    return (address_range){0};
}

uintptr_t allocations_newest(void) {
    return ~ring.older->inverted;
}

address_range *allocations_list(void) {
    address_range *const list = must_calloc(live.blocks + 1, sizeof *list);
    const live_block *at = ring.older;
    for (size_t i = 0; i < live.blocks; i++, at = at->older) {
        list[i] = range_of(at);
    }
    return list;
}

void allocations_forget(void) {
    forgotten = serial;
    live = (allocation_counts){0};
}
