#include "runtime/fuel.h"

#include "runtime/channel.h"

#include <stdlib.h>
#include <unistd.h>

static uint64_t fuel = 1000000;

void fuel_refill(size_t cells) {
    const uint64_t items = 8 * (uint64_t)cells + 100;
    fuel = 30 * items * items * settings->fuel;
}

void __sanitizer_cov_trace_pc(void) { /* NOLINT(bugprone-reserved-identifier) */
    if (--fuel == 0) {
        CHANNEL_SEND(RECORD_NO_FUEL, "");
        _exit(EXIT_FAILURE);
    }
}
