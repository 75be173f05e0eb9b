#include "life/runner/terminal/player.h"

#ifdef HAVE_NCURSESW

#include <curses.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { ERASE_LINE = 'U' - '@', ESCAPE = 27, DELETE = 127 };

static void save(play_session *state, bool replace) {
    const char *const name = state->file_name;
    const char *const failure =
        save_world(path_as_typed(name).chars,
                   &history_latest(&state->run.past)->cells, replace);
    state->mode = MODE_WATCH;
    if (failure == NULL) {
        state->message = string_of("Saved %s", name);
    } else if (errno == EEXIST && !replace) {
        state->mode = MODE_ASK_REPLACE;
    } else {
        state->message = string_of("Not saved: %s: %s", failure, name);
    }
}

static void press_in_name(play_session *state, int key) {
    char *const name = state->file_name;
    const size_t length = strlen(name);
    if (key == ESCAPE) {
        state->mode = MODE_WATCH;
    } else if (key == '\n') {
        if (length == 0) {
            SET_STRING(state->file_name, state->suggested_name.chars);
        }
        save(state, false);
    } else if (key == ERASE_LINE) {
        name[0] = '\0';
    } else if (key == '\b' || key == DELETE) {
        copy_string(name, length > 0 ? length : 1, name);
    } else if (key >= ' ' && key < KEY_MIN &&
               length + 1 < sizeof state->file_name) {
        name[length] = (char)key;
        name[length + 1] = '\0';
    }
}

static void press_arrow(play_session *state, int key) {
    const posn direction = {(key == KEY_RIGHT) - (key == KEY_LEFT),
                            (key == KEY_DOWN) - (key == KEY_UP)};
    if (state->editing) {
        state->cursor = camera_move(&state->view, state->cursor, direction);
    } else {
        state->following = false;
        camera_pan(&state->view, direction);
    }
}

static void start_editing(play_session *state) {
    playback_play(&state->run, false);
    state->editing = true;
    state->following = false;
    state->view.zoom = 0;
    state->cursor = state->view.center;
}

static bool is_among(int key, const char *keys) {
    return key != '\0' && strchr(keys, key) != NULL;
}

static void press_in_watch(play_session *state, int key) {
    playback *const run = &state->run;
    const sighting shown = history_latest(&run->past)->facts;
    if (key >= KEY_MIN) {
        press_arrow(state, key);
    } else if (is_among(key, " p")) {
        playback_play(run, !run->playing);
    } else if (is_among(key, "n.")) {
        playback_step(run);
    } else if (is_among(key, "b,")) {
        if (!playback_back(run)) {
            state->message = string_of("The history goes back no further.");
        }
    } else if (is_among(key, "+=-")) {
        playback_change_speed(run, key != '-');
    } else if (is_among(key, "io")) {
        state->following = false;
        camera_zoom(&state->view, key == 'i');
    } else if (key == 'f') {
        state->editing = false;
        camera_fit(&state->view, shown.bounds, 0);
    } else if (key == 'F') {
        state->editing = false;
        state->following = !state->following;
    } else if (is_among(key, "et\n") && !state->editing) {
        start_editing(state);
    } else if (key == 'e' || key == ESCAPE) {
        state->editing = false;
    } else if (is_among(key, "t\n")) {
        if (!playback_toggle(run, state->cursor)) {
            state->message = string_of("Out of memory.");
        }
    } else if (key == 's') {
        playback_play(run, false);
        state->mode = MODE_ASK_NAME;
        state->file_name[0] = '\0';
        state->suggested_name =
            string_of("life-%" PRIu64 ".rle", shown.generation);
    } else if (is_among(key, "?h")) {
        state->mode = MODE_HELP;
    } else if (is_among(key, "qQ")) {
        state->mode = MODE_QUIT;
    } else {
        state->message = string_of("That key does nothing. ? lists the keys.");
    }
}

static void press(play_session *state, int key) {
    key = key == KEY_ENTER ? '\n' : key == KEY_BACKSPACE ? '\b' : key;
    if (key == KEY_RESIZE && state->following) {
        state->view.zoom = 0; /* It zooms out again as far as it now needs. */
    }
    if (key >= KEY_MIN && (key < KEY_DOWN || key > KEY_RIGHT)) {
        return; /* Of the keys that are not bytes, only the arrows count. */
    }
    state->message.chars[0] = '\0';
    if (state->mode == MODE_HELP) {
        state->mode = MODE_WATCH;
    } else if (state->mode == MODE_ASK_NAME) {
        press_in_name(state, key);
    } else if (state->mode != MODE_ASK_REPLACE) {
        press_in_watch(state, key);
    } else if (key == 'y' || key == 'Y') {
        save(state, true);
    } else {
        state->mode = MODE_WATCH;
        state->message = string_of("Not saved. The file is as it was.");
    }
}

/* Takes all the keys that are waiting, so that a held key builds no backlog.
 * Returns whether there were any. */
static bool take_keys(play_session *state, int milliseconds) {
    bool pressed = false;
    timeout(milliseconds);
    for (int key; state->mode != MODE_QUIT && (key = getch()) != ERR;) {
        press(state, key);
        playback_settle(&state->run);
        pressed = true;
        timeout(0);
    }
    return pressed;
}

static void run_session(play_session *state) {
    playback *const run = &state->run;
    bool changed = true;
    int seconds_shown = 0;
    while (state->mode != MODE_QUIT && screen_tend()) {
        /* The help hides the world, so the world waits for it. */
        const bool is_hidden = state->mode == MODE_HELP;
        changed |= !is_hidden && playback_tick(run);
        if (run->failure != NULL) {
            state->message = string_of("Stopped: %s.", run->failure);
            run->failure = NULL;
        }
        const int seconds = (int)playback_waiting(run);
        if (changed || seconds != seconds_shown) {
            display_session(state);
        }
        seconds_shown = seconds;
        changed = take_keys(state, is_hidden ? 250 : playback_patience(run));
    }
}

bool play(universe *world, const options *chosen) {
    static play_session state;
    if (!screen_open()) {
        return print_frames(world, chosen);
    }
    const bool ok = playback_start(&state.run, world, chosen);
    if (ok) {
        const viewport bounds = history_latest(&state.run.past)->facts.bounds;
        state.following = !chosen->has_view;
        display_measure(&state.view);
        camera_fit(&state.view, options_view(chosen, bounds), 0);
        run_session(&state);
    } else {
        fputs("life: out of memory\n", stderr);
    }
    playback_free(&state.run);
    screen_close();
    return ok;
}

#else

bool play(universe *world, const options *chosen) {
    return print_frames(world, chosen);
}

#endif
