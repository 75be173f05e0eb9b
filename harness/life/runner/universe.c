#include "life/runner/runner.h"

#include "life/steps.h"

/* One call of run_life. */
typedef struct {
    uint64_t wanted, done; /* generations */
    double deadline;
    bool stopped;
} list_run;

static bool had_memory(universe *world, bool ok) {
    world->failure = ok ? NULL : "out of memory";
    return ok;
}

bool universe_add_run(posn start, uint64_t length, void *world) {
    universe *const to = world;
    return to->engine == ENGINE_BITS ? tiles_add_run(&to->tiles, start, length)
                                     : world_add_run(start, length, &to->cells);
}

static bool on_frame(const cell_list *cells, uint64_t generation,
                     void *context) {
    list_run *const run = context;
    run->done = generation;
    run->stopped = generation >= run->wanted || cells->length == 0 ||
                   (generation > 0 && clock_seconds() >= run->deadline);
    return !run->stopped;
}

static bool advance_list(universe *world, uint64_t goal, double deadline) {
    list_run run = {.wanted = goal - world->generation, .deadline = deadline};
    const step_fn step =
        world->engine == ENGINE_HASH ? hashed_generation : next_generation;
    if (had_memory(world, run_life(&world->cells, step, on_frame, &run)) &&
        !run.stopped) {
        world->failure = "run_life returned before on_frame asked it to stop";
    }
    world->generation += run.done;
    /* Nothing comes of nothing, however long one waits. */
    if (world->failure == NULL && world->cells.length == 0) {
        world->generation = goal;
    }
    return world->failure == NULL;
}

static bool advance_tiles(universe *world, uint64_t goal, double deadline) {
    uint64_t remaining = goal - world->generation;
    bool ok;
    do {
        ok = tiles_advance(&world->tiles, &remaining);
    } while (ok && remaining > 0 && clock_seconds() < deadline);
    world->generation = goal - remaining;
    return had_memory(world, ok);
}

bool universe_advance(universe *world, uint64_t goal, double seconds) {
    const double deadline = clock_seconds() + seconds;
    return world->engine == ENGINE_BITS ? advance_tiles(world, goal, deadline)
                                        : advance_list(world, goal, deadline);
}

uint64_t universe_population(const universe *world) {
    return world->cells.length + tiles_population(&world->tiles);
}

viewport universe_bounds(const universe *world) {
    return view_union(world_bounds(&world->cells), tiles_bounds(&world->tiles));
}

bool universe_cells(universe *world, const viewport *view, cell_list *out) {
    return had_memory(world, cell_list_copy(&world->cells, out) &&
                                 tiles_cells(&world->tiles, view, out));
}

bool is_slow_work(engine_kind engine, uint64_t population,
                  uint64_t generations) {
    /* A generation of 1,000 cells takes about a quarter of a second. */
    const double cells = (double)population;
    return engine == ENGINE_LIST && cells * cells * (double)generations > 1e7;
}

void universe_free(universe *world) {
    cell_list_free(&world->cells);
    tiles_free(&world->tiles);
}
