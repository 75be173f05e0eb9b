#include "life/runner/terminal/player.h"

#include <math.h>
#include <time.h>

enum {
    FRAME_MILLISECONDS = 20, /* at higher speeds, generations go unshown */
    MAX_STRIDE = 100000,
    BUSY_MILLISECONDS = 4,
    IDLE_MILLISECONDS = 250,
    /* A recursive step needs more stack than some systems give a thread. */
    STACK_BYTES = 32 << 20,
};
static const double MOMENT_SECONDS = 0.15;
static const double ORDER_SECONDS = 0.03; /* Then it settles for less. */

static uint64_t shown_generation(const playback *run) {
    return run->past.frames[run->past.length - 1].facts.generation;
}

static void measure_afresh(playback *run) {
    run->rate = 0;
    run->measured_at = clock_seconds();
    run->measured_generation = shown_generation(run);
}

void playback_play(playback *run, bool playing) {
    run->playing = playing;
    run->dead_by = 0;
    run->goal = shown_generation(run);
    run->stop =
        run->goal < run->stop || !playing ? run->stop : PATTERN_MAX_GENERATIONS;
    run->due_at = clock_seconds() + run->delay / 1000.0;
    measure_afresh(run);
}

bool playback_start(playback *run, universe *world, const options *chosen) {
    cell_list cells = {0};
    const bool ok = universe_cells(world, NULL, &cells);
    history_push(&run->past, frame_of(cells, 0));
    run->world = *world;
    *world = (universe){0};
    run->delay = (unsigned)chosen->delay;
    run->stop = chosen->generations;
    run->in_step = true;
    playback_play(run, run->stop > 0 && cells.length > 0);
    return ok;
}

void playback_free(playback *run) {
    if (!run->is_busy) {
        universe_free(&run->world);
    }
    history_free(&run->past);
}

static void give_up(playback *run, const char *failure) {
    run->failure = failure;
    run->in_step = false;
    playback_play(run, false);
}

static void *compute(void *context) {
    playback *const run = context;
    cell_list cells = {0};
    rescue_this_thread();
    if (universe_advance(&run->world, run->ordered, ORDER_SECONDS)) {
        universe_cells(&run->world, NULL, &cells);
    }
    run->result = frame_of(cells, run->world.generation);
    atomic_store(&run->is_finished, true);
    return NULL;
}

static bool start_thread(playback *run) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    /* The terminal's signals are for the thread that draws. */
    const sigset_t before = rescue_hold_signals();
    run->is_busy = pthread_create(&run->thread, &attributes, compute, run) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return run->is_busy;
}

/* Loads the latest frame into the world. Returns false if memory ran out. */
static bool fall_into_step(playback *run) {
    const cell_list *const cells = &history_latest(&run->past)->cells;
    universe_free(&run->world);
    run->world.generation = shown_generation(run);
    run->in_step = true;
    for (size_t i = 0; run->in_step && i < cells->length; i++) {
        run->in_step = universe_add_run(cells->items[i], 1, &run->world);
    }
    return run->in_step;
}

static bool collect(playback *run) {
    if (!atomic_exchange(&run->is_finished, false)) {
        return false;
    }
    pthread_join(run->thread, NULL);
    run->is_busy = false;
    frame next = run->result;
    if (run->world.failure != NULL) {
        give_up(run, run->world.failure);
    }
    /* The user may have edited, gone back or paused since it was ordered. */
    run->in_step &= run->playing || next.facts.generation <= run->goal;
    /* Playing stops at the very generation in which the world dies. If that
     * went unshown, it is found by halving the distance. */
    if (run->in_step && run->playing && next.cells.length == 0 &&
        next.facts.generation > shown_generation(run) + 1) {
        run->dead_by = next.facts.generation;
        run->in_step = false;
    }
    if (!run->in_step) {
        cell_list_free(&next.cells);
        return true;
    }
    history_push(&run->past, next);
    const double seconds = clock_seconds() - run->measured_at;
    if (run->playing && seconds >= 1) {
        const uint64_t done = shown_generation(run) - run->measured_generation;
        measure_afresh(run);
        run->rate = (double)done / seconds;
    }
    if (run->playing &&
        (next.cells.length == 0 || next.facts.generation >= run->stop)) {
        playback_play(run, false);
    }
    return true;
}

static uint64_t stride(const playback *run) {
    if (run->dead_by > 0) {
        return (run->dead_by - shown_generation(run) + 1) / 2;
    }
    if (run->past.suspects || run->delay >= FRAME_MILLISECONDS) {
        return 1;
    }
    return run->delay == 0 ? MAX_STRIDE : FRAME_MILLISECONDS / run->delay;
}

static void order(playback *run) {
    const uint64_t shown = shown_generation(run);
    const double now = clock_seconds();
    if (run->playing ? now < run->due_at : run->goal <= shown) {
        return;
    }
    run->ordered = run->goal;
    run->ordered_at = now;
    if (run->playing) {
        const uint64_t left = run->stop - shown;
        const uint64_t generations = stride(run) < left ? stride(run) : left;
        run->ordered = shown + generations;
        /* Small delays are made up for, and long ones forgiven. */
        run->due_at =
            fmax(now, run->due_at + (double)generations * run->delay / 1000);
    }
    if (!(run->in_step || fall_into_step(run)) || !start_thread(run)) {
        give_up(run, "out of memory");
    }
}

bool playback_tick(playback *run) {
    const bool changed = collect(run);
    if (!run->is_busy) {
        order(run);
    }
    return changed || run->failure != NULL;
}

void playback_settle(playback *run) {
    const double deadline = clock_seconds() + MOMENT_SECONDS;
    while (!run->playing && run->goal > shown_generation(run) &&
           playback_waiting(run) < MOMENT_SECONDS &&
           clock_seconds() < deadline) {
        if (!playback_tick(run)) {
            nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
        }
    }
}

int playback_patience(const playback *run) {
    if (run->is_busy || !run->playing) {
        return run->is_busy ? BUSY_MILLISECONDS : IDLE_MILLISECONDS;
    }
    const double left = (run->due_at - clock_seconds()) * 1000;
    return left <= 0 ? 0 : (int)left + 1;
}

double playback_waiting(const playback *run) {
    const bool is_wanted = run->playing || run->goal > shown_generation(run);
    return run->is_busy && is_wanted ? clock_seconds() - run->ordered_at : 0;
}

void playback_change_speed(playback *run, bool faster) {
    static const unsigned delays[] = {0,  1,   2,   5,   10,   20,
                                      50, 100, 200, 500, 1000, 2000};
    const unsigned before = run->delay;
    for (size_t i = 0; i < COUNT_OF(delays); i++) {
        if (faster && delays[i] < before) {
            run->delay = delays[i];
        } else if (!faster && delays[i] > before) {
            run->delay = delays[i];
            break;
        }
    }
    if (run->playing) {
        run->due_at = clock_seconds();
        measure_afresh(run);
    }
}

void playback_step(playback *run) {
    if (run->playing) {
        playback_play(run, false);
    }
    run->goal++;
}

bool playback_back(playback *run) {
    if (run->playing) {
        playback_play(run, false);
    }
    /* A generation that went unshown is computed again, from the one before. */
    if (run->goal == 0 || !history_go_back(&run->past, run->goal - 1)) {
        return false;
    }
    run->goal--;
    run->in_step = false;
    return true;
}

bool playback_toggle(playback *run, posn cell) {
    playback_play(run, false);
    run->in_step = false;
    return history_toggle(&run->past, cell);
}
