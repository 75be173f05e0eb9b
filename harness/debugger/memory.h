/* The memory of the stopped program, and what each address belongs to. Blocks
 * are found in AddressSanitizer's own record of them; without it, all memory
 * but the student's variables is "the caller's". */
#ifndef DEBUGGER_MEMORY_H
#define DEBUGGER_MEMORY_H

#include "debugger/layout.h"

/* Something in memory. */
typedef struct {
    address at;
    const layout *type;
} place;

typedef struct {
    char name[NAME_SIZE];
    size_t id; /* of its declaration */
    place is;
    bool is_unset; /* whatever its bytes say */
} variable;

typedef enum {
    REGION_NULL,
    REGION_WILD,
    REGION_VARIABLE,
    REGION_HEAP,
    REGION_FREED,
    REGION_DEAD, /* a local variable that is no more */
    REGION_CALLERS,
} region_kind;

typedef struct {
    region_kind kind;
    address start;
    size_t size; /* 0 if it is not known; of a freed block, roughly */
    const variable *owner;
} region;

typedef struct memory memory;

memory *memory_open(debugger *in);
void memory_close(memory *owned);

/* Whether it can tell the heap from the rest. */
bool memory_has_blocks(const memory *self);

/* Forgets all that it has read, and the variables: the program has run on. */
void memory_forget(memory *self);

/* `known` must stay where it is until memory_forget. */
void memory_add_variable(memory *self, const variable *known);

bool memory_read(memory *self, address from, void *to, size_t size);

/* An unsigned number of up to 8 bytes, or 0 if it cannot be read. */
uint64_t memory_number(memory *self, address from, size_t size);

/* Gives a function's result an address, until memory_forget. Or returns 0. */
address memory_hold_result(memory *self, const char *result, size_t size);

/* A pointer just outside a block or variable counts as its own. */
region memory_region(memory *self, address pointer);

/* Whether the program itself could read all of it without a fault. */
bool memory_is_valid(memory *self, place what);

/* Whether every byte of it is `fill`. */
bool memory_is_filled(memory *self, place what, uint64_t fill);

/* Whether a number, pointer or word still holds what fresh memory is filled
 * with; or whether all the parts of anything else do. */
bool memory_is_unset(memory *self, place what);

/* The name of the function at `code`, or "". */
const char *memory_function(memory *self, address code);

static inline place member_of(place whole, size_t index) {
    const member *const part = &whole.type->members[index];
    return (place){whole.at + part->offset, part->type};
}

static inline place item_of(place first, size_t index) {
    return (place){first.at + index * first.type->size, first.type};
}

#endif
