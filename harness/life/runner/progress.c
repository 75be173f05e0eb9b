#include "life/runner/runner.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

static const double QUIET_SECONDS = 1;
static const double UPDATE_SECONDS = 0.25;

typedef struct {
    uint64_t goal;
    bool on_terminal;
    double started, next_update;
    int width; /* of the line that is showing, or 0 */
} meter;

static void erase(meter *shown) {
    if (shown->width > 0) {
        fprintf(stderr, "\r%*s\r", shown->width, "");
    }
    shown->width = 0;
}

static void warn_if_slow(const universe *world, meter *shown) {
    static bool has_warned;
    const uint64_t population = world->cells.length;
    if (has_warned || !is_slow_work(world->engine, population,
                                    shown->goal - world->generation)) {
        return;
    }
    has_warned = true;
    erase(shown);
    fprintf(stderr,
            "life: this will be slow. The list engine compares every neighbour "
            "with every\nother, so a generation's work grows with the square "
            "of the population, now %" PRIu64 ".\nThe hash and bits engines "
            "(steps 09 and 10) are far faster. Ctrl-C stops.\n",
            population);
}

static bool show_progress(const universe *world, void *context) {
    meter *const shown = context;
    warn_if_slow(world, shown);
    const double now = shown->on_terminal ? clock_seconds() : 0;
    if (shown->on_terminal && now >= shown->next_update) {
        shown->next_update = now + UPDATE_SECONDS;
        erase(shown);
        shown->width =
            fprintf(stderr,
                    "generation %" PRIu64 " of %" PRIu64 ", population %" PRIu64
                    ", %.0f s",
                    world->generation, shown->goal, universe_population(world),
                    now - shown->started);
    }
    return true;
}

bool advance_aloud(universe *world, uint64_t goal) {
    const double now = clock_seconds();
    meter shown = {goal, isatty(STDERR_FILENO), now, now + QUIET_SECONDS, 0};
    warn_if_slow(world, &shown);
    const bool ok = universe_advance(world, goal, show_progress, &shown);
    erase(&shown);
    return ok || report_failure(world);
}

bool report_failure(const universe *world) {
    fprintf(stderr, "life: %s, at generation %" PRIu64 "\n", world->failure,
            world->generation);
    return false;
}
