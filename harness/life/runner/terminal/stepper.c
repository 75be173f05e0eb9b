#include "life/runner/terminal/player.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

/* A recursive step needs more stack than some systems give a thread. */
enum { STACK_BYTES = 32 << 20 };
static const double FRAME_SECONDS = 0.03;

typedef enum { IDLE, WORKING, FINISHED, STOPPING } phase;

struct stepper {
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    phase now; /* guarded by `lock` */
    /* These are the thread's while it is WORKING, and otherwise the caller's.
     */
    universe world;
    bool restarts;
    uint64_t goal;
    past_generation
        parcel; /* going in, where to restart; coming out, the result */
};

static phase get_phase(stepper *worker) {
    pthread_mutex_lock(&worker->lock);
    const phase now = worker->now;
    pthread_mutex_unlock(&worker->lock);
    return now;
}

static void set_phase(stepper *worker, phase next) {
    pthread_mutex_lock(&worker->lock);
    worker->now = next;
    pthread_cond_signal(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
}

/* Returns false if there will be no more. */
static bool await_order(stepper *worker) {
    pthread_mutex_lock(&worker->lock);
    while (worker->now == IDLE || worker->now == FINISHED) {
        pthread_cond_wait(&worker->changed, &worker->lock);
    }
    const bool has_order = worker->now == WORKING;
    pthread_mutex_unlock(&worker->lock);
    return has_order;
}

static bool restart(universe *world, past_generation *from) {
    universe_free(world);
    world->generation = from->facts.generation;
    bool ok = true;
    for (size_t i = 0; ok && i < from->cells.length; i++) {
        ok = universe_add_run(from->cells.items[i], 1, world);
    }
    cell_list_free(&from->cells);
    return ok;
}

static bool has_time(const universe *world, void *deadline) {
    (void)world;
    return clock_seconds() < *(const double *)deadline;
}

static void *work(void *context) {
    stepper *const worker = context;
    universe *const world = &worker->world;
    past_generation *const parcel = &worker->parcel;
    rescue_this_thread();
    while (await_order(worker)) {
        double deadline = clock_seconds() + FRAME_SECONDS;
        if ((!worker->restarts || restart(world, parcel)) &&
            universe_advance(world, worker->goal, has_time, &deadline) &&
            universe_cells(world, NULL, &parcel->cells)) {
            parcel->facts = fate_sight(&parcel->cells, world->generation);
        }
        set_phase(worker, FINISHED);
    }
    return NULL;
}

/* The thread starts deaf to the terminal's signals, which are for the thread
 * that draws. */
static bool start_thread(stepper *worker) {
    static const int signals[] = {SIGINT,  SIGTERM, SIGHUP,
                                  SIGQUIT, SIGTSTP, SIGWINCH};
    sigset_t blocked;
    sigset_t before;
    sigemptyset(&blocked);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        sigaddset(&blocked, signals[i]);
    }
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    const bool ok =
        pthread_create(&worker->thread, &attributes, work, worker) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return ok;
}

stepper *stepper_start(universe *world) {
    stepper *const worker = malloc(sizeof *worker);
    if (worker == NULL) {
        return NULL;
    }
    *worker = (stepper){.lock = PTHREAD_MUTEX_INITIALIZER,
                        .changed = PTHREAD_COND_INITIALIZER,
                        .world = *world};
    if (!start_thread(worker)) {
        free(worker);
        return NULL;
    }
    *world = (universe){.engine = world->engine, .tiling = world->tiling};
    return worker;
}

bool stepper_order(stepper *worker, const past_generation *from,
                   uint64_t goal) {
    worker->restarts = from != NULL;
    worker->goal = goal;
    if (from != NULL) {
        worker->parcel.facts = from->facts;
        if (!cell_list_copy(&from->cells, &worker->parcel.cells)) {
            cell_list_free(&worker->parcel.cells);
            return false;
        }
    }
    set_phase(worker, WORKING);
    return true;
}

bool stepper_collect(stepper *worker, past_generation *result,
                     const char **failure) {
    if (get_phase(worker) != FINISHED) {
        return false;
    }
    *result = worker->parcel;
    *failure = worker->world.failure;
    worker->parcel = (past_generation){0};
    set_phase(worker, IDLE);
    return true;
}

void stepper_stop(stepper *worker) {
    if (get_phase(worker) == WORKING) {
        pthread_detach(worker->thread);
        return;
    }
    set_phase(worker, STOPPING);
    pthread_join(worker->thread, NULL);
    cell_list_free(&worker->parcel.cells);
    universe_free(&worker->world);
    free(worker);
}
