#include "life/runner/terminal/player.h"

#include "life/runner/terminal/screen.h"

#include <inttypes.h>
#include <string.h>

enum { LINE_SIZE = 512 };

static const char *const help[] = {
    "  Time",
    "    space      play or pause",
    "    n  b       next generation, or back one",
    "    +  -       faster or slower",
    "",
    "  View",
    "    arrows     pan",
    "    i  o       zoom in or out",
    "    f          fit the whole pattern on the screen",
    "    F          follow it as it moves and grows, or stop following",
    "",
    "  Change",
    "    e          edit, or stop editing: the arrows move a cursor",
    "    Enter  t   toggle the cell at the cursor",
    "    s          save as .rle, .cells, .lif or .svg",
    "",
    "    ?          this help",
    "    q          quit",
};

void session_measure(play_session *state) {
    const screen_shape shape = screen_measure();
    state->view.columns = shape.columns < 2 ? 2 : shape.columns;
    state->view.rows = shape.rows > STATUS_ROWS ? shape.rows - STATUS_ROWS : 1;
}

static void keep_up(play_session *state, viewport bounds) {
    camera *const view = &state->view;
    if (state->following && !camera_shows(view, bounds)) {
        camera_fit(view, bounds, view->zoom);
    }
    if (state->editing &&
        !camera_shows(view, (viewport){state->cursor, 1, 1})) {
        view->center = state->cursor;
    }
}

/* The speed that was asked for, unless the engine falls well short of it. */
static void describe_speed(const playback *run, char *words, size_t size) {
    const double asked = run->delay == 0 ? 0 : 1000.0 / run->delay;
    const bool is_short =
        run->rate > 0 && (run->delay == 0 || run->rate < 0.7 * asked);
    const double rate = is_short ? run->rate : asked;
    const char *const paused = run->playing ? "" : "paused, ";
    if (rate == 0) {
        snprintf(words, size, "%sflat out", paused);
    } else {
        snprintf(words, size, "%s%.*f gen/s", paused, rate < 0.95 ? 2 : 0,
                 rate);
    }
}

static void put_status(const play_session *state,
                       const past_generation *shown) {
    char speed[48];
    char outlook[80];
    char line[LINE_SIZE];
    describe_speed(&state->run, speed, sizeof speed);
    fate_describe(shown->fate, outlook, sizeof outlook);
    snprintf(line, sizeof line,
             "generation %" PRIu64 "  population %" PRIu64 "  %s  %s",
             shown->facts.generation, shown->facts.population, speed, outlook);
    screen_put(state->view.rows, line, true);
}

/* The line of hints when nothing more pressing has to be said. */
static void describe_view(const play_session *state, char *line) {
    if (state->editing) {
        snprintf(line, LINE_SIZE,
                 "cursor %" PRId64 ",%" PRId64
                 "  arrows move  Enter toggles  e done  ? help",
                 state->cursor.x, state->cursor.y);
        return;
    }
    snprintf(line, LINE_SIZE,
             "space %s  ? help  q quit  |  at %" PRId64 ",%" PRId64
             "  1:%" PRId64 "%s",
             state->run.playing ? "pause" : "play", state->view.center.x,
             state->view.center.y, camera_scale(&state->view),
             state->following ? "  following" : "");
}

/* As much of the end of `name` as fits in `room`, for that is being typed. */
static const char *tail_of(const char *name, size_t room) {
    const size_t length = strlen(name);
    const char *tail = length > room ? name + length - room : name;
    while ((*tail & 0xc0) == 0x80) {
        tail++;
    }
    return tail;
}

static void describe_footer(const play_session *state,
                            const past_generation *shown, char *line) {
    const double waiting = playback_waiting(&state->run);
    const size_t room = state->view.columns / 2;
    if (state->mode == MODE_HELP) {
        copy_string(line, LINE_SIZE, "Press any key to go back.");
    } else if (state->mode == MODE_ASK_NAME) {
        snprintf(line, LINE_SIZE, "Save as [%s]: %s", state->suggested_name,
                 tail_of(state->file_name, room));
    } else if (state->mode == MODE_ASK_REPLACE) {
        snprintf(line, LINE_SIZE, "%s exists. Replace it? (y/n)",
                 tail_of(state->file_name, room));
    } else if (state->message[0] != '\0') {
        copy_string(line, LINE_SIZE, state->message);
    } else if ((state->run.playing || waiting > 0) &&
               is_slow_work(state->engine, shown->cells.length, 10)) {
        snprintf(line, LINE_SIZE,
                 "Slow (%.0f s): the list engine's work grows with the square "
                 "of the population.",
                 waiting);
    } else if (waiting >= 1) {
        snprintf(line, LINE_SIZE, "Computing, for %.0f s so far. q quits.",
                 waiting);
    } else {
        describe_view(state, line);
    }
}

static void place_cursor(const play_session *state, const char *footer) {
    const camera *const view = &state->view;
    if (state->mode == MODE_ASK_NAME || state->mode == MODE_ASK_REPLACE) {
        size_t characters = 0;
        for (const char *at = footer; *at != '\0'; at++) {
            characters += (*at & 0xc0) != 0x80;
        }
        screen_show(true, view->rows + 1, characters);
    } else if (state->mode == MODE_WATCH && state->editing) {
        const glyph_shape glyph = camera_glyph(view);
        const posn dot = camera_dot(view, state->cursor);
        const posn corner = camera_dots(view).origin;
        screen_show(true, (size_t)(dot.y - corner.y) / glyph.down,
                    (size_t)(dot.x - corner.x) / glyph.across * glyph.columns);
    } else {
        screen_show(false, view->rows + 1, 0);
    }
}

void session_display(play_session *state) {
    const past_generation *const shown = history_latest(&state->run.past);
    session_measure(state);
    keep_up(state, shown->facts.bounds);
    if (state->mode == MODE_HELP) {
        for (size_t row = 0; row < state->view.rows; row++) {
            screen_put(row, row < COUNT_OF(help) ? help[row] : "", false);
        }
    } else if (!picture_draw(&shown->cells, &state->view,
                             screen_measure().unicode)) {
        SET_STRING(state->message,
                   "Out of memory: the picture is not current.");
    }
    put_status(state, shown);
    char footer[LINE_SIZE];
    describe_footer(state, shown, footer);
    screen_put(state->view.rows + 1, footer, false);
    place_cursor(state, footer);
}
