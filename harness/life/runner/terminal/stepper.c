#include "life/runner/terminal/player.h"

/* A recursive step needs more stack than some systems give a thread. */
enum { STACK_BYTES = 32 << 20 };
static const double FRAME_SECONDS = 0.03;

static void *work(void *context) {
    stepper *const worker = context;
    universe *const world = &worker->world;
    past_generation *const result = &worker->result;
    rescue_this_thread();
    if (universe_advance(world, worker->goal, FRAME_SECONDS) &&
        universe_cells(world, NULL, &result->cells)) {
        result->facts = fate_sight(&result->cells, world->generation);
    }
    atomic_store(&worker->is_finished, true);
    return NULL;
}

static bool restart(universe *world, const past_generation *from) {
    universe_free(world);
    world->generation = from->facts.generation;
    bool ok = true;
    for (size_t i = 0; ok && i < from->cells.length; i++) {
        ok = universe_add_run(from->cells.items[i], 1, world);
    }
    return ok;
}

bool stepper_order(stepper *worker, const past_generation *from,
                   uint64_t goal) {
    if (from != NULL && !restart(&worker->world, from)) {
        return false;
    }
    worker->goal = goal;
    worker->result = (past_generation){0};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    /* The terminal's signals are for the thread that draws. */
    const sigset_t before = rescue_hold_signals();
    worker->is_busy =
        pthread_create(&worker->thread, &attributes, work, worker) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return worker->is_busy;
}

bool stepper_collect(stepper *worker, past_generation *result) {
    if (!atomic_exchange(&worker->is_finished, false)) {
        return false;
    }
    pthread_join(worker->thread, NULL);
    worker->is_busy = false;
    *result = worker->result;
    return true;
}
