#include "runtime/audit.h"

#include "runtime/allocations.h"
#include "runtime/channel.h"
#include "runtime/sanitizer.h"

#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

/* A loop may take a few rounds to reach its stride. */
#define MOST_RISES 20

static struct {
    bool is_found;
    record_kind kind;
    size_t claimed, actual;
} fault;
static bool has_reported;

/* Returns whether it is the one to be reported. */
static bool note_fault(record_kind kind, size_t claimed, size_t actual) {
    if (fault.is_found || has_reported) {
        return false;
    }
    fault.is_found = true;
    fault.kind = kind;
    fault.claimed = claimed;
    fault.actual = actual;
    return true;
}

static _Noreturn void refuse_list(record_kind why) {
    channel_send(why, "%d", true);
    _exit(EXIT_FAILURE);
}

void audit_list(void *items, size_t length, size_t capacity, size_t item_size) {
    const watched_block block = allocations_find(items);
    if (block.start == NULL && items != NULL) {
        if (dladdr(items, &(Dl_info){0}) != 0) {
            refuse_list(RECORD_STATIC_ITEMS);
        }
        return; /* It is local or freed, and the checkers can say which. */
    }
    if (block.start != items) {
        sanitizer_describe(block.start);
        refuse_list(RECORD_INNER_ITEMS);
    }
    const size_t room = block.size / item_size;
    const bool is_noted = (capacity > room &&
                           note_fault(RECORD_FALSE_CAPACITY, capacity, room)) ||
                          (length > capacity &&
                           note_fault(RECORD_FALSE_LENGTH, length, capacity));
    if (is_noted && items != NULL) {
        sanitizer_describe(items);
    }
}

static bool keeps_rising(model_high_water *mark, size_t level) {
    if (level > mark->most) {
        *mark = (model_high_water){level, mark->rises + 1};
    }
    return mark->rises > MOST_RISES;
}

void audit_round(model_footprint *so_far) {
    /* The stack grows downward. ASan moves local variables, but not frames. */
    const size_t depth = UINTPTR_MAX - (uintptr_t)__builtin_frame_address(0);
    if (keeps_rising(&so_far->stack, depth) &&
        note_fault(RECORD_STACK_GROWS, 0, 0)) {
        sanitizer_trace(DEEP_STACK_LABEL);
    }
    if (keeps_rising(&so_far->blocks, allocations_live()) &&
        note_fault(RECORD_HEAP_GROWS, 0, 0)) {
        sanitizer_describe(allocations_newest());
    }
}

void audit_start_test(void) {
    fault.is_found = false;
}

void audit_report(bool is_of_one_call) {
    if (fault.is_found && !has_reported) {
        has_reported = true;
        channel_send(fault.kind, "%d|%zu|%zu", is_of_one_call, fault.claimed,
                     fault.actual);
    }
}

bool audit_has_reported(void) {
    return has_reported;
}
