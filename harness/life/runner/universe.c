#include "life/runner/runner.h"

#include "life/steps.h"

static const char NO_MEMORY[] = "out of memory";

/* One call of run_life. */
typedef struct {
    universe *world;
    uint64_t start, goal;
    progress_fn progress;
    void *context;
    bool stopped;
} list_run;

static bool fail(universe *world, const char *failure) {
    world->failure = failure;
    return false;
}

static bool check_tiles(universe *world, tiles_status status) {
    return status == TILES_OK ||
           fail(world, status == TILES_OUT_OF_RANGE
                           ? "a cell has reached the limit for coordinates"
                           : NO_MEMORY);
}

bool universe_add_run(posn start, uint64_t length, void *world) {
    universe *const to = world;
    if (to->engine != ENGINE_BITS) {
        return world_add_run(start, length, &to->cells) || fail(to, NO_MEMORY);
    }
    if (to->tiles == NULL) {
        to->tiles = tiles_create(to->tiling);
    }
    return to->tiles == NULL
               ? fail(to, NO_MEMORY)
               : check_tiles(to, tiles_add_run(to->tiles, start, length));
}

void universe_loaded(universe *world) {
    world_drop_repeats(&world->cells);
}

static bool on_frame(const cell_list *cells, uint64_t generation,
                     void *context) {
    list_run *const run = context;
    run->world->generation = run->start + generation;
    /* run_life need not have put `cells` into the universe's own list yet. */
    universe now = *run->world;
    now.cells = *cells;
    run->stopped = now.generation >= run->goal || cells->length == 0 ||
                   (generation > 0 && run->progress != NULL &&
                    !run->progress(&now, run->context));
    return !run->stopped;
}

static bool advance_list(universe *world, uint64_t goal, progress_fn progress,
                         void *context) {
    list_run run = {world, world->generation, goal, progress, context, false};
    const step_fn step =
        world->engine == ENGINE_HASH ? hashed_generation : next_generation;
    if (!run_life(&world->cells, step, on_frame, &run)) {
        return fail(world, NO_MEMORY);
    }
    return run.stopped ||
           fail(world, "run_life returned before on_frame asked it to stop");
}

static bool advance_tiles(universe *world, uint64_t goal, progress_fn progress,
                          void *context) {
    uint64_t remaining = goal - world->generation;
    while (world->tiles != NULL && remaining > 0) {
        const tiles_status status = tiles_advance(world->tiles, &remaining);
        world->generation = goal - remaining;
        if (!check_tiles(world, status)) {
            return false;
        }
        if (progress != NULL && !progress(world, context)) {
            break;
        }
    }
    return true;
}

bool universe_advance(universe *world, uint64_t goal, progress_fn progress,
                      void *context) {
    const bool is_bits = world->engine == ENGINE_BITS;
    const bool ok = is_bits ? advance_tiles(world, goal, progress, context)
                            : advance_list(world, goal, progress, context);
    /* Nothing comes of nothing, however long one waits. */
    if (ok && world->generation < goal && universe_population(world) == 0) {
        world->generation = goal;
    }
    return ok;
}

uint64_t universe_population(const universe *world) {
    return world->tiles == NULL ? world->cells.length
                                : tiles_population(world->tiles);
}

viewport universe_bounds(const universe *world) {
    return world->tiles == NULL ? world_bounds(&world->cells)
                                : tiles_bounds(world->tiles);
}

bool universe_cells(universe *world, const viewport *view, cell_list *out) {
    if (world->tiles == NULL) {
        return cell_list_copy(&world->cells, out) || fail(world, NO_MEMORY);
    }
    return check_tiles(world, tiles_cells(world->tiles, view, out));
}

bool is_slow_work(engine_kind engine, uint64_t population,
                  uint64_t generations) {
    /* A generation of 1,000 cells takes about a quarter of a second. */
    const double cells = (double)population;
    return engine == ENGINE_LIST && cells * cells * (double)generations > 1e7;
}

void universe_free(universe *world) {
    cell_list_free(&world->cells);
    tiles_free(world->tiles);
    *world = (universe){.engine = world->engine, .tiling = world->tiling};
}
