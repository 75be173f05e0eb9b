#include "debugger/value.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHUNK = 1024,
    MOST_CHUNKS = 512,
    MOST_BLOCKS = 8,
    MOST_FUNCTIONS = 16,
    PAGE = 4096
};

/* ASan keeps one byte for each granule of memory: 0 if all of it may be used,
 * 1 to 7 if that many bytes may, and otherwise why not. */
enum {
    GRANULE = 8,
    STACK_LEFT = 0xf1,
    STACK_MIDDLE = 0xf2,
    AFTER_RETURN = 0xf5,
    AFTER_SCOPE = 0xf8,
    HEAP_MARGIN = 0xfa,
    HEAP_FREED = 0xfd,
    UNREADABLE = 0xff,
};
enum { HEAP_FILL = 0xbe, MARGIN_BYTES = 16, LARGEST_BLOCK = 1 << 20 };

/* No program has memory here. */
#define RESULT_ADDRESS ((address)1 << 63)

typedef struct {
    address start;
    bool is_readable;
    unsigned char bytes[CHUNK];
} chunk;

struct memory {
    debugger *in;
    uint64_t shadow, local_fill, stack;
    chunk chunks[MOST_CHUNKS];
    size_t chunk_count, latest;
    region blocks[MOST_BLOCKS]; /* the latest that were searched for */
    size_t block_count;
    const variable **variables;
    size_t variable_count;
    struct {
        address code;
        char name[NAME_SIZE];
    } functions[MOST_FUNCTIONS];
    size_t function_count;
};

memory *memory_open(debugger *in) {
    memory *const self = must_calloc(1, sizeof *self);
    self->in = in;
    debugger_number(in, 0, "debugging_shadow", &self->shadow);
    debugger_number(in, 0, "debugging_fill", &self->local_fill);
    debugger_number(in, 0, "$sp", &self->stack);
    return self;
}

void memory_close(memory *owned) {
    free(owned->variables);
    free(owned);
}

bool memory_has_blocks(const memory *self) {
    return self->shadow != 0;
}

void memory_forget(memory *self) {
    self->chunk_count = self->block_count = self->variable_count = 0;
}

void memory_add_variable(memory *self, const variable *known) {
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    APPEND(self->variables, self->variable_count, known);
}

static chunk *add_chunk(memory *self, address start) {
    self->chunk_count -= self->chunk_count == MOST_CHUNKS;
    self->latest = self->chunk_count++;
    self->chunks[self->latest] = (chunk){.start = start};
    return &self->chunks[self->latest];
}

static const chunk *chunk_at(memory *self, address start) {
    for (size_t i = 0; i < self->chunk_count; i++) {
        const size_t index = (self->latest + i) % self->chunk_count;
        if (self->chunks[index].start == start) {
            self->latest = index;
            return &self->chunks[index];
        }
    }
    chunk *const fresh = add_chunk(self, start);
    fresh->is_readable = debugger_read(self->in, start, fresh->bytes, CHUNK);
    return fresh;
}

bool memory_read(memory *self, address from, void *to, size_t size) {
    for (size_t done = 0; done < size;) {
        const size_t offset = (from + done) % CHUNK;
        const size_t part =
            size - done < CHUNK - offset ? size - done : CHUNK - offset;
        const chunk *const holder = chunk_at(self, from + done - offset);
        if (!holder->is_readable) {
            return false;
        }
        memcpy((char *)to + done, holder->bytes + offset, part);
        done += part;
    }
    return true;
}

/* Every machine that the sanitizers run on puts the low byte first. */
uint64_t memory_number(memory *self, address from, size_t size) {
    uint64_t number = 0;
    return size <= sizeof number && memory_read(self, from, &number, size)
               ? number
               : 0;
}

address memory_hold_result(memory *self, const char *result, size_t size) {
    chunk *const held = add_chunk(self, RESULT_ADDRESS);
    held->is_readable =
        size <= CHUNK &&
        debugger_read_result(self->in, result, held->bytes, size);
    return held->is_readable ? RESULT_ADDRESS : 0;
}

static unsigned shadow_of(memory *self, address at) {
    unsigned char state = 0;
    return self->shadow == 0 || at >= RESULT_ADDRESS ||
                   memory_read(self, at / GRANULE + self->shadow, &state, 1)
               ? state
               : UNREADABLE;
}

/* The run of granules around `at` that are as usable, or as freed, as it is. */
static region run_around(memory *self, address at, size_t reach) {
    const bool is_freed = shadow_of(self, at) == HEAP_FREED;
    const unsigned state = is_freed ? HEAP_FREED : 0;
    address start = at - at % GRANULE;
    address end = start;
    while (at - start < reach && shadow_of(self, start - 1) == state) {
        start -= GRANULE;
    }
    while (end < at + reach && shadow_of(self, end) == state) {
        end += GRANULE;
    }
    const unsigned before = shadow_of(self, start - 1);
    const unsigned last = shadow_of(self, end);
    const size_t size =
        last == state ? 0 : end - start + (last < GRANULE ? last : 0);
    if (is_freed || before == HEAP_MARGIN) {
        return (region){is_freed ? REGION_FREED : REGION_HEAP, start, size,
                        NULL};
    }
    return before == STACK_LEFT || before == STACK_MIDDLE
               ? (region){REGION_CALLERS, start, size, NULL}
               : (region){REGION_CALLERS, at, 0, NULL};
}

static const variable *variable_at(const memory *self, address at) {
    for (size_t i = self->variable_count; i-- > 0;) {
        const variable *const known = self->variables[i];
        if (at - known->is.at < known->is.type->size) {
            return known;
        }
    }
    return NULL;
}

static region region_holding(memory *self, address at) {
    enum { STACK_BYTES = 16 << 20 };
    const variable *const owner = variable_at(self, at);
    if (owner != NULL) {
        return (region){REGION_VARIABLE, owner->is.at, owner->is.type->size,
                        owner};
    }
    for (size_t i = 0; i < self->block_count && i < MOST_BLOCKS; i++) {
        if (at - self->blocks[i].start < self->blocks[i].size) {
            return self->blocks[i];
        }
    }
    const unsigned state =
        memory_read(self, at, &(char){0}, 1) ? shadow_of(self, at) : UNREADABLE;
    if (state == AFTER_RETURN || state == AFTER_SCOPE) {
        return (region){REGION_DEAD, at, 0, NULL};
    }
    /* ASan maps its own tables, so a small number can pass for an address
     * there. */
    const bool is_shadow =
        self->shadow != 0 && at - self->shadow < self->stack / GRANULE;
    if (is_shadow || (state >= GRANULE && state != HEAP_FREED)) {
        return (region){REGION_WILD, at, 0, NULL};
    }
    /* Most of the stack has no margins, so a long search would find none. */
    const bool is_on_stack = self->stack + PAGE - at < STACK_BYTES;
    return self->blocks[self->block_count++ % MOST_BLOCKS] =
               run_around(self, at,
                          self->shadow == 0 ? 0
                          : is_on_stack     ? PAGE
                                            : LARGEST_BLOCK);
}

region memory_region(memory *self, address pointer) {
    if (pointer == 0) {
        return (region){.kind = REGION_NULL};
    }
    region found = region_holding(self, pointer);
    const address sides[] = {pointer - 1, pointer + MARGIN_BYTES - 1};
    for (size_t i = 0; found.kind == REGION_WILD && i < COUNT_OF(sides); i++) {
        const region beside = region_holding(self, sides[i]);
        found = beside.size > 0 ? beside : found;
    }
    return found;
}

bool memory_is_valid(memory *self, place what) {
    const size_t size = what.type->size > 0 ? what.type->size : 1;
    const address ends[] = {what.at, what.at + size - 1};
    const variable *const owner = variable_at(self, what.at);
    if (owner != NULL) {
        return ends[1] - owner->is.at < owner->is.type->size;
    }
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        if (!memory_read(self, ends[i], &(char){0}, 1)) {
            return false;
        }
        const unsigned state = shadow_of(self, ends[i]);
        if (state != 0 && (state >= GRANULE || ends[i] % GRANULE >= state)) {
            return false;
        }
    }
    return true;
}

bool memory_is_filled(memory *self, place what, uint64_t fill) {
    for (size_t i = 0; i < what.type->size; i++) {
        if (memory_number(self, what.at + i, 1) != fill) {
            return false;
        }
    }
    return what.type->size > 0;
}

bool memory_is_unset(memory *self, place what) {
    enum { MOST_ITEMS = 4096 };
    const layout *const type = what.type;
    const variable *const owner = variable_at(self, what.at);
    if (owner != NULL && owner->is_unset) {
        return true;
    }
    if (type->shape < FORM_ARRAY) {
        return memory_is_filled(self, what, self->local_fill) ||
               memory_is_filled(self, what, HEAP_FILL);
    }
    const bool is_array = type->shape == FORM_ARRAY;
    const size_t count =
        is_array ? type->size / type->target->size : type->member_count;
    for (size_t i = 0; i < count && i < MOST_ITEMS; i++) {
        if (!memory_is_unset(
                self, is_array ? item_of((place){what.at, type->target}, i)
                               : member_of(what, i))) {
            return false;
        }
    }
    return count > 0;
}

const char *memory_function(memory *self, address code) {
    for (size_t i = 0; i < self->function_count; i++) {
        if (self->functions[i].code == code) {
            return self->functions[i].name;
        }
    }
    self->function_count %= MOST_FUNCTIONS;
    const size_t next = self->function_count++;
    self->functions[next].code = code;
    SET_STRING(self->functions[next].name,
               debugger_function_at(self->in, code).chars);
    return self->functions[next].name;
}
