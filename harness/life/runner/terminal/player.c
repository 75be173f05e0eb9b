#include "life/runner/terminal/player.h"

#include "life/runner/terminal/screen.h"

#include <stdlib.h>

/* Takes all the keys that are waiting, so that a held key builds no backlog.
 * Returns whether there were any. */
static bool take_keys(play_session *state, int milliseconds) {
    bool pressed = false;
    while (state->mode != MODE_QUIT) {
        const int key = screen_key(pressed ? 0 : milliseconds);
        if (key == PRESS_NONE) {
            break;
        }
        session_press(state, key);
        playback_settle(&state->run);
        pressed = true;
    }
    return pressed;
}

static void run_session(play_session *state) {
    playback *const run = &state->run;
    bool changed = true;
    int seconds_shown = 0;
    while (state->mode != MODE_QUIT) {
        /* The help hides the world, so the world waits for it. */
        const bool is_hidden = state->mode == MODE_HELP;
        changed |= !is_hidden && playback_tick(run);
        if (run->failure != NULL) {
            snprintf(state->message, sizeof state->message, "Stopped: %s.",
                     run->failure);
            run->failure = NULL;
        }
        const int seconds = (int)playback_waiting(run);
        if (changed || seconds != seconds_shown) {
            session_display(state);
        }
        seconds_shown = seconds;
        changed = take_keys(state, is_hidden ? 250 : playback_patience(run));
    }
}

play_result play(universe *world, const options *chosen) {
    if (!screen_open()) {
        return PLAY_NO_SCREEN;
    }
    play_session *const state = calloc(1, sizeof *state);
    const bool ok = state != NULL && playback_start(&state->run, world, chosen);
    if (ok) {
        const viewport bounds = history_latest(&state->run.past)->facts.bounds;
        state->engine = chosen->engine;
        state->following = !chosen->has_view;
        session_measure(state);
        camera_fit(&state->view, options_view(chosen, bounds), 0);
        run_session(state);
        playback_free(&state->run);
    }
    free(state);
    screen_close();
    if (!ok) {
        fputs("life: out of memory\n", stderr);
    }
    return ok ? PLAY_ENDED : PLAY_FAILED;
}
