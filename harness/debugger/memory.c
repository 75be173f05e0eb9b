#include "debugger/value.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK = 1024, CHUNKS = 509, BLOCKS = 8, FUNCTIONS = 31, PAGE = 4096 };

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
enum { LARGEST_BLOCK = 1 << 20 };

/* No program has memory here. */
#define RESULT_ADDRESS ((address)1 << 63)

typedef struct {
    address start;
    unsigned stop; /* at which it was read */
    bool is_readable;
    unsigned char bytes[CHUNK];
} chunk;

struct memory_cache {
    unsigned stop;
    chunk chunks[CHUNKS], result;
    region blocks[BLOCKS]; /* the latest that were searched for */
    size_t block_count;
    struct {
        address code;
        char name[NAME_SIZE];
    } functions[FUNCTIONS];
};

viewer *viewer_open(gdb *in) {
    viewer *const self = must_calloc(1, sizeof *self);
    *self = (viewer){in, .cache = must_calloc(1, sizeof *self->cache)};
    self->shadow = gdb_number(in, 0, "debugging_shadow");
    self->local_fill = gdb_number(in, 0, "debugging_fill");
    self->stack = gdb_number(in, 0, "$sp");
    return self;
}

void viewer_close(viewer *owned) {
    for (layout *next = NULL; owned->layouts != NULL; owned->layouts = next) {
        next = owned->layouts->next;
        free(owned->layouts);
    }
    gdb_close(owned->in);
    free(owned->variables);
    free(owned->cache);
    free(owned);
}

void memory_forget(viewer *self) {
    self->cache->stop++;
    self->cache->block_count = 0;
}

static const chunk *chunk_at(viewer *self, address start) {
    if (start == RESULT_ADDRESS) {
        return &self->cache->result;
    }
    chunk *const slot = &self->cache->chunks[start / CHUNK % CHUNKS];
    if (slot->start != start || slot->stop != self->cache->stop) {
        slot->start = start;
        slot->stop = self->cache->stop;
        slot->is_readable = gdb_read(self->in, start, slot->bytes, CHUNK);
    }
    return slot;
}

bool memory_read(viewer *self, address from, void *to, size_t size) {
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

place memory_hold(viewer *self, const char *value) {
    const layout *const type = layout_of(self, 0, value);
    const size_t size = type == NULL ? 0 : type->size;
    const short_string array = string_of("(unsigned char[%zu])%s", size, value);
    chunk *const held = &self->cache->result;
    held->is_readable =
        size > 0 && size <= CHUNK &&
        gdb_read_array(self->in, array.chars, held->bytes, size);
    return held->is_readable ? (place){RESULT_ADDRESS, type} : (place){0};
}

/* Without ASan, all that can be read may be used. */
static unsigned shadow_of(viewer *self, address at) {
    unsigned char state = 0;
    const bool ok = memory_read(self, at, &(char){0}, 1) &&
                    (self->shadow == 0 || at >= RESULT_ADDRESS ||
                     memory_read(self, at / GRANULE + self->shadow, &state, 1));
    /* ASan maps its own tables, so a small number can pass for an address. */
    const bool is_shadow =
        self->shadow != 0 && at - self->shadow < self->stack / GRANULE;
    return ok && !is_shadow ? state : UNREADABLE;
}

static bool is_usable(viewer *self, address at) {
    const unsigned state = shadow_of(self, at);
    return state == 0 || (state < GRANULE && at % GRANULE < state);
}

/* The run of granules around `at` that are as usable, or as freed, as it is. */
static region run_around(viewer *self, address at, size_t reach) {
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

static const variable *variable_at(const viewer *self, address at) {
    for (size_t i = self->variable_count; i-- > 0;) {
        const variable *const known = &self->variables[i];
        if (at - known->is.at < known->is.type->size) {
            return known;
        }
    }
    return NULL;
}

static region region_holding(viewer *self, address at) {
    enum { STACK_BYTES = 16 << 20 };
    const variable *const owner = variable_at(self, at);
    if (owner != NULL) {
        return (region){REGION_VARIABLE, owner->is.at, owner->is.type->size,
                        owner};
    }
    for (size_t i = 0; i < self->cache->block_count && i < BLOCKS; i++) {
        if (at - self->cache->blocks[i].start < self->cache->blocks[i].size) {
            return self->cache->blocks[i];
        }
    }
    const unsigned state = shadow_of(self, at);
    if (state != HEAP_FREED && !is_usable(self, at)) {
        const bool is_dead = state == AFTER_RETURN || state == AFTER_SCOPE;
        return (region){is_dead ? REGION_DEAD : REGION_WILD, at, 0, NULL};
    }
    /* Most of the stack has no margins, so a long search would find none. */
    const bool is_on_stack = self->stack + PAGE - at < STACK_BYTES;
    return self->cache->blocks[self->cache->block_count++ % BLOCKS] =
               run_around(self, at,
                          self->shadow == 0 ? 0
                          : is_on_stack     ? PAGE
                                            : LARGEST_BLOCK);
}

region memory_region(viewer *self, address pointer) {
    if (pointer == 0) {
        return (region){.kind = REGION_NULL};
    }
    region found = region_holding(self, pointer);
    for (size_t far = 1; found.kind == REGION_WILD && far <= MARGIN_BYTES;
         far++) {
        const region above = region_holding(self, pointer + far - 1);
        const region below = region_holding(self, pointer - far);
        found = below.size > 0 ? below : above.size > 0 ? above : found;
    }
    return found;
}

bool memory_is_valid(viewer *self, place what) {
    const address last = what.at + what.type->size - (what.type->size > 0);
    const variable *const owner = variable_at(self, what.at);
    return owner != NULL ? last - owner->is.at < owner->is.type->size
                         : is_usable(self, what.at) && is_usable(self, last);
}

bool memory_is_filled(viewer *self, place what, uint64_t fill) {
    for (size_t i = 0; i < what.type->size; i++) {
        unsigned char byte = 0;
        memory_read(self, what.at + i, &byte, 1);
        if (byte != fill) {
            return false;
        }
    }
    return what.type->size > 0;
}

bool memory_is_unset(viewer *self, place what) {
    enum { MOST_PARTS = 4096 };
    const variable *const owner = variable_at(self, what.at);
    if (owner != NULL && owner->is_unset) {
        return true;
    }
    if (what.type->shape < FORM_ARRAY) {
        return memory_is_filled(self, what, self->local_fill) ||
               memory_is_filled(self, what, HEAP_FILL);
    }
    for (size_t i = 0; i < part_count(what.type) && i < MOST_PARTS; i++) {
        if (!memory_is_unset(self, part_of(what, i))) {
            return false;
        }
    }
    return part_count(what.type) > 0;
}

const char *memory_function(viewer *self, address code) {
    const size_t slot = code % FUNCTIONS;
    if (self->cache->functions[slot].code != code) {
        /* "name in section .text" */
        const char *const said =
            gdb_print(self->in, 0, STRING("info symbol %#" PRIx64, code));
        const int length =
            has_part(said, " in section") ? (int)strcspn(said, " ") : 0;
        SET_STRING(self->cache->functions[slot].name,
                   STRING("%.*s", length, said));
        self->cache->functions[slot].code = code;
    }
    return self->cache->functions[slot].name;
}
