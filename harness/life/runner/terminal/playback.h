/* Time, for the player: playing, pausing and stepping, at the chosen speed. */
#ifndef LIFE_RUNNER_TERMINAL_PLAYBACK_H
#define LIFE_RUNNER_TERMINAL_PLAYBACK_H

#include "life/runner/options.h"
#include "life/runner/terminal/stepper.h"

typedef struct {
    history past;
    stepper *worker;
    bool playing;
    unsigned delay; /* milliseconds for each generation; 0 is flat out */
    uint64_t stop;  /* playing pauses at this generation */
    uint64_t goal;  /* while paused, the generation to step to */
    /* Why it has paused itself, or NULL. The player clears it. */
    const char *failure;

    bool busy;        /* whether the worker has an order */
    bool in_step;     /* whether the worker's world is the latest frame */
    uint64_t dead_by; /* a generation known to be empty, or 0 */
    double ordered_at, due_at;

    double rate; /* generations a second of late, or 0 if not yet known */
    double measured_at;
    uint64_t measured_generation;
} playback;

/* `run` must be all zeros. Takes over `world`. False if memory ran out. */
bool playback_start(playback *run, universe *world, const options *chosen);
void playback_free(playback *run);

/* Collects and orders work. Returns whether there is something new to show. */
bool playback_tick(playback *run);

/* Gives the steps that were asked for a moment to arrive, so that the next key
 * acts on the generation that the user had in mind. */
void playback_settle(playback *run);

/* How many milliseconds may pass before the next playback_tick. */
int playback_patience(const playback *run);

/* How many seconds the generation under way has taken, or 0. */
double playback_waiting(const playback *run);

void playback_play(playback *run, bool playing);
void playback_change_speed(playback *run, bool faster);

/* These pause first. Going back fails at the start of the history, and
 * toggling if memory ran out. */
void playback_step(playback *run);
bool playback_back(playback *run);
bool playback_toggle(playback *run, posn cell);

#endif
