/* The allocator that steps get in place of malloc (see watched.h). It
 * counts live blocks, fails on request and stops runaway allocation. */
#ifndef RUNTIME_ALLOCATIONS_H
#define RUNTIME_ALLOCATIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

void *watched_malloc(size_t size);
void *watched_calloc(size_t count, size_t size);
void *watched_realloc(void *block, size_t size);
void *watched_reallocarray(void *block, size_t count, size_t size);
void *watched_aligned_alloc(size_t alignment, size_t size);
char *watched_strdup(const char *string);
char *watched_strndup(const char *string, size_t most);
void watched_free(void *block);

/* A course offers these two to its tests. The first makes the nth allocation
 * from now fail, or with 0 none. The second says whether that has happened. */
void fail_allocation(size_t nth);
bool allocation_failed(void);

/* Whether the next allocation made to fail prints its stack for the judge. */
void allocations_trace_refusal(bool wanted);

/* Whether a request too large for any test was refused since the last call of
 * allocations_forget. */
bool allocations_saw_giant(void);

size_t allocations_live(void);

/* Unless this is NULL, it hears of each block that comes or goes. */
extern void (*block_listener)(const void *block, bool is_new);

typedef struct {
    void *start;
    size_t size;
} watched_block;

/* The block that `address` points into or just past, or {0} if none is live. */
watched_block allocations_find(const void *address);

/* The newest block that has not been freed, or NULL. */
void *allocations_newest(void);

typedef struct {
    uintptr_t start, end;
} address_range;

typedef struct {
    address_range *items; /* free this */
    size_t length;
} address_ranges;

void ranges_add(address_ranges *to, address_range added);

/* The blocks that count as live, in no order. */
address_ranges allocations_list(void);

void allocations_free_live(void);

/* Stops counting the blocks that are live now. */
void allocations_forget(void);

#endif
