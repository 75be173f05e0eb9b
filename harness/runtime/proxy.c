#include "runtime/proxy.h"

#include "runtime/channel.h"
#include "runtime/parts.h"
#include "runtime/shortage.h"
#include "runtime/tests.h"

#include <string.h>

/* A test may loop until a stand-in gives an answer that it never will. */
#define MOST_STAND_IN_CALLS 100000

static struct {
    const void *stack; /* NULL between tests */
    const proxy_function *outermost;
    unsigned depth, stand_in_calls;
    uint32_t reported[SIGHTING_COUNT];
} proxied;

static void report_once(const proxy_function *of, sighting what) {
    const uint32_t bit = UINT32_C(1) << of->index;
    if ((proxied.reported[what] & bit) == 0) {
        proxied.reported[what] |= bit;
        channel_send(RECORD_SIGHTING, "%u|%u|%u", what, of->index,
                     of->stand_ins);
    }
}

void proxy_start_test(const void *stack) {
    memset(&proxied, 0, sizeof proxied);
    proxied.stack = stack;
    shortage_start_test();
}

void proxy_end_test(void) {
    proxied.stack = NULL;
    shortage_end_test();
}

unsigned proxy_enter(proxy_function *self) {
    const unsigned stand_in = settings->stand_ins[self->index];
    report_once(self, SIGHTING_CALL);
    if (stand_in != STAND_IN_NONE) {
        if (++proxied.stand_in_calls > MOST_STAND_IN_CALLS) {
            test_fail();
        }
        return stand_in;
    }
    if (self->answer == NULL) {
        self->answer = answer_function(self->name);
    }
    if (proxied.depth++ == 0) {
        proxied.outermost = self;
        shortage_start_call();
    }
    return STAND_IN_NONE;
}

__attribute__((noinline)) void proxy_leave(const proxy_function *self,
                                           proxy_result result) {
    if (result == PROXY_FALSE) {
        report_once(self, SIGHTING_FALSE);
    }
    if (--proxied.depth == 0) {
        shortage_end_call(result, __builtin_frame_address(0), proxied.stack);
    }
}

char *proxy_duplicate(const char *string) {
    return string == NULL ? NULL : give_copy(string, strlen(string) + 1);
}

void proxy_copy(void *to, const void *from, size_t count, size_t item_size) {
    if (to != NULL && from != NULL) {
        memmove(to, from,
                item_size == 1 ? strlen(from) + 1 : count * item_size);
    }
}

const proxy_function *proxy_at_risk(void) {
    if (proxied.stack == NULL || proxied.depth != 1) {
        return NULL;
    }
    report_once(proxied.outermost, SIGHTING_ALLOCATION);
    return settings->fails_allocations ? proxied.outermost : NULL;
}
