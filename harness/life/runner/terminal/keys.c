#include "life/runner/terminal/player.h"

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
    } else if (key >= ' ' && key < PRESS_UP &&
               length + 1 < sizeof state->file_name) {
        name[length] = (char)key;
        name[length + 1] = '\0';
    }
}

static void press_arrow(play_session *state, int key) {
    const posn direction = {(key == PRESS_RIGHT) - (key == PRESS_LEFT),
                            (key == PRESS_DOWN) - (key == PRESS_UP)};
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
    if (key >= PRESS_UP) {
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

void session_press(play_session *state, int key) {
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
