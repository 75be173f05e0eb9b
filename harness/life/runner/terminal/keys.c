#include "life/runner/terminal/player.h"

#include "life/runner/terminal/screen.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

enum { ERASE_LINE = 'U' - '@' };

static write_fn writer_for(const char *name) {
    static const struct {
        const char *extension;
        write_fn writer;
    } formats[] = {{".cells", write_plaintext},
                   {".lif", write_life106},
                   {".life", write_life106},
                   {".svg", write_svg},
                   {".gz", NULL},
                   {".mc", NULL}};
    const char *const extension = strrchr(name, '.');
    for (size_t i = 0; extension != NULL && i < COUNT_OF(formats); i++) {
        if (strcasecmp(extension, formats[i].extension) == 0) {
            return formats[i].writer;
        }
    }
    return write_rle;
}

static void save(play_session *state, bool replace) {
    past_generation *const shown = history_latest(&state->run.past);
    const char *const name = state->file_name;
    const write_fn writer = writer_for(name);
    state->mode = MODE_WATCH;
    if (writer == NULL) {
        SET_STRING(state->message,
                   "Not saved: end the name in .rle, .cells, .lif or .svg.");
    } else if (writer == write_plaintext &&
               !is_small_enough_to_picture(shown->facts.bounds)) {
        SET_STRING(state->message,
                   "Not saved: too large for .cells; use .rle.");
    } else if (save_pattern(path_as_typed(name).chars, writer, &shown->cells,
                            replace)) {
        snprintf(state->message, sizeof state->message, "Saved %s", name);
    } else if (errno == EEXIST && !replace) {
        state->mode = MODE_ASK_REPLACE;
    } else {
        snprintf(state->message, sizeof state->message, "Not saved: %s: %s",
                 strerror(errno), name);
    }
}

static void press_in_name(play_session *state, int key) {
    char *const name = state->file_name;
    const size_t length = strlen(name);
    if (key == PRESS_ESCAPE) {
        state->mode = MODE_WATCH;
    } else if (key == PRESS_ENTER) {
        if (length == 0) {
            SET_STRING(state->file_name, state->suggested_name);
        }
        save(state, false);
    } else if (key == ERASE_LINE) {
        name[0] = '\0';
    } else if (key == PRESS_BACKSPACE && length > 0) {
        copy_string(name, length, name);
    } else if (key >= ' ' && key < PRESS_UP && key != PRESS_BACKSPACE &&
               length + 1 < sizeof state->file_name) {
        name[length] = (char)key;
        name[length + 1] = '\0';
    }
}

static void ask_name(play_session *state) {
    playback_play(&state->run, false);
    state->mode = MODE_ASK_NAME;
    state->file_name[0] = '\0';
    snprintf(state->suggested_name, sizeof state->suggested_name,
             "life-%" PRIu64 ".rle",
             history_latest(&state->run.past)->facts.generation);
}

static void press_arrow(play_session *state, posn direction) {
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

static void toggle(play_session *state) {
    if (!state->editing) {
        start_editing(state);
    } else if (!playback_toggle(&state->run, state->cursor)) {
        SET_STRING(state->message, "Out of memory.");
    }
}

/* The keys that choose what part of the plane to look at. */
static void press_for_view(play_session *state, int key) {
    switch (key) {
    case PRESS_UP:
    case PRESS_DOWN:
        press_arrow(state, (posn){0, key == PRESS_UP ? -1 : 1});
        break;
    case PRESS_LEFT:
    case PRESS_RIGHT:
        press_arrow(state, (posn){key == PRESS_LEFT ? -1 : 1, 0});
        break;
    case 'i':
    case 'o':
        state->following = false;
        camera_zoom(&state->view, key == 'i');
        break;
    case 'f':
        state->editing = false;
        camera_fit(&state->view, history_latest(&state->run.past)->facts.bounds,
                   0);
        break;
    case 'F':
        state->editing = false;
        state->following = !state->following;
        break;
    case 'e':
    case PRESS_ESCAPE:
        if (key == 'e' && !state->editing) {
            start_editing(state);
        } else {
            state->editing = false;
        }
        break;
    default:
        SET_STRING(state->message, "That key does nothing. ? lists the keys.");
    }
}

static void press_in_watch(play_session *state, int key) {
    playback *const run = &state->run;
    switch (key) {
    case ' ':
    case 'p':
        playback_play(run, !run->playing);
        break;
    case 'n':
    case '.':
        playback_step(run);
        break;
    case 'b':
    case ',':
        if (!playback_back(run)) {
            SET_STRING(state->message, "The history goes back no further.");
        }
        break;
    case '+':
    case '=':
    case '-':
        playback_change_speed(run, key != '-');
        break;
    case 't':
    case PRESS_ENTER:
        toggle(state);
        break;
    case 's':
        ask_name(state);
        break;
    case '?':
    case 'h':
        state->mode = MODE_HELP;
        break;
    case 'q':
    case 'Q':
        state->mode = MODE_QUIT;
        break;
    default:
        press_for_view(state, key);
    }
}

void session_press(play_session *state, int key) {
    if (key == PRESS_RESIZE) {
        /* Following will zoom out again, as far as the new size needs. */
        state->view.zoom = state->following ? 0 : state->view.zoom;
        return;
    }
    state->message[0] = '\0';
    if (key == PRESS_HANGUP) {
        state->mode = MODE_QUIT;
    } else if (state->mode == MODE_HELP) {
        state->mode = MODE_WATCH;
    } else if (state->mode == MODE_ASK_NAME) {
        press_in_name(state, key);
    } else if (state->mode != MODE_ASK_REPLACE) {
        press_in_watch(state, key);
    } else if (key == 'y' || key == 'Y') {
        save(state, true);
    } else {
        state->mode = MODE_WATCH;
        SET_STRING(state->message, "Not saved. The file is as it was.");
    }
}
