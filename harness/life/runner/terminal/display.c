#include "life/runner/terminal/player.h"

#include <inttypes.h>
#include <string.h>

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
static short_string describe_speed(const playback *run) {
    const double asked = run->delay == 0 ? 0 : 1000.0 / run->delay;
    const bool is_short =
        run->rate > 0 && (run->delay == 0 || run->rate < 0.7 * asked);
    const double rate = is_short ? run->rate : asked;
    return rate == 0 ? string_of("flat out")
                     : string_of("%.*f gen/s", rate < 0.95 ? 2 : 0, rate);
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

/* The most pressing thing that there is to say. */
static short_string footer_of(const play_session *state, size_t population) {
    const double waiting = playback_waiting(&state->run);
    const char *const name = tail_of(state->file_name, state->view.columns / 2);
    if (state->mode == MODE_HELP) {
        return string_of("Press any key to go back.");
    }
    if (state->mode == MODE_ASK_NAME) {
        return string_of("Save as [%s]: %s", state->suggested_name.chars, name);
    }
    if (state->mode == MODE_ASK_REPLACE) {
        return string_of("%s exists. Replace it? (y/n)", name);
    }
    if (state->message.chars[0] != '\0') {
        return state->message;
    }
    if ((state->run.playing || waiting > 0) &&
        is_slow_work(state->engine, population, 10)) {
        return string_of(
            "Slow (%.0f s): the list engine's work grows with the square "
            "of the population.",
            waiting);
    }
    if (waiting >= 1) {
        return string_of("Computing, for %.0f s so far. q quits.", waiting);
    }
    if (state->editing) {
        return string_of("cursor %" PRId64 ",%" PRId64
                         "  arrows move  Enter toggles  e done  ? help",
                         state->cursor.x, state->cursor.y);
    }
    return string_of("space %s  ? help  q quit  |  at %" PRId64 ",%" PRId64
                     "  1:%" PRId64 "%s",
                     state->run.playing ? "pause" : "play",
                     state->view.center.x, state->view.center.y,
                     camera_scale(&state->view),
                     state->following ? "  following" : "");
}

static cursor_place place_cursor(const play_session *state,
                                 const char *footer) {
    const camera *const view = &state->view;
    if (state->mode == MODE_WATCH && state->editing) {
        const glyph_shape glyph = camera_glyph(view);
        const posn dot = camera_dot(view, state->cursor);
        const posn corner = camera_dots(view).origin;
        return (cursor_place){true, (size_t)(dot.y - corner.y) / glyph.down,
                              (size_t)(dot.x - corner.x) / glyph.across *
                                  glyph.columns};
    }
    size_t characters = 0;
    for (const char *at = footer; *at != '\0'; at++) {
        characters += (*at & 0xc0) != 0x80;
    }
    return (cursor_place){state->mode == MODE_ASK_NAME ||
                              state->mode == MODE_ASK_REPLACE,
                          view->rows + 1, characters};
}

cursor_place session_display(play_session *state, row_fn put) {
    const past_generation *const shown = history_latest(&state->run.past);
    keep_up(state, shown->facts.bounds);
    if (state->mode == MODE_HELP) {
        for (size_t row = 0; row < state->view.rows; row++) {
            put(row, row < COUNT_OF(help) ? help[row] : "");
        }
    } else if (!picture_draw(&shown->cells, &state->view, put)) {
        state->message =
            string_of("Out of memory: the picture is not current.");
    }
    put(state->view.rows,
        STRING("generation %" PRIu64 "  population %zu  %s%s  %s",
               shown->facts.generation, shown->cells.length,
               state->run.playing ? "" : "paused, ",
               describe_speed(&state->run).chars,
               fate_describe(shown->fate).chars));
    const short_string footer = footer_of(state, shown->cells.length);
    put(state->view.rows + 1, footer.chars);
    return place_cursor(state, footer.chars);
}
