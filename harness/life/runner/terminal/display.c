#include "life/runner/terminal/player.h"

#ifdef HAVE_NCURSESW

#include "life/steps.h"

#include <curses.h>
#include <inttypes.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>

enum { STATUS_ROWS = 2 };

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

/* Too long a line runs on into the row below, until that is put in its turn. */
static void put_row(size_t row, const char *line) {
    if (move((int)row, 0) == OK) {
        clrtoeol();
        addstr(line);
    }
}

/* Fills `dots` with the world as it looks from afar: a cell for each dot on the
 * screen that has life in it. */
static bool shrink(const cell_list *world, const camera *view,
                   cell_list *dots) {
    const viewport shown = camera_dots(view);
    bool *const listed = calloc(canvas_size(shown), sizeof *listed);
    bool ok = listed != NULL;
    for (size_t i = 0; ok && i < world->length; i++) {
        const posn dot = camera_dot(view, world->items[i]);
        if (view_has_cell(shown, dot)) {
            bool *const entry =
                &listed[(size_t)(dot.x - shown.origin.x) * shown.height +
                        (size_t)(dot.y - shown.origin.y)];
            ok = *entry || cell_list_push(dots, dot);
            *entry = true;
        }
    }
    free(listed);
    return ok;
}

/* The live dots of the glyph whose top-left dot is at `corner`, as bits in the
 * order of Unicode's braille. Those of a half block are the first two. */
static unsigned dots_at(const char *corner, size_t stride, glyph_shape glyph) {
    static const unsigned bits[4][2] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    unsigned dots = 0;
    for (size_t y = 0; y < glyph.down; y++) {
        for (size_t x = 0; x < glyph.across; x++) {
            dots |= corner[y * stride + x] == 'O' ? bits[y][x] : 0;
        }
    }
    return dots;
}

static void put_glyph(unsigned dots, unsigned zoom, bool unicode) {
    static const char *const whole[2][2] = {{". ", "O "}, {"· ", "██"}};
    static const char *const halves[2][4] = {{" ", "'", ",", ":"},
                                             {" ", "▀", "▄", "█"}};
    if (zoom < 2) {
        addstr(zoom == 0 ? whole[unicode][dots != 0]
                         : halves[unicode][dots & 3]);
    } else if (!unicode || dots == 0) {
        addnstr(&" .:+*oO#@"[__builtin_popcount(dots)], 1);
    } else {
        /* U+2800 plus the dots, in UTF-8. */
        const char braille[] = {'\xe2', (char)(0xa0 | dots >> 6),
                                (char)(0x80 | (dots & 0x3f)), '\0'};
        addstr(braille);
    }
}

/* The drawing itself is draw_world's. Returns false if memory ran out. */
static bool put_picture(const cell_list *world, const camera *view) {
    const bool unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    const viewport shown = camera_dots(view);
    const glyph_shape glyph = camera_glyph(view);
    const bool is_afar = camera_scale(view) > 1;
    char *const canvas = calloc(canvas_size(shown), 1);
    cell_list dots = {0};
    const bool ok = canvas != NULL && (!is_afar || shrink(world, view, &dots));
    if (ok) {
        draw_world(is_afar ? &dots : world, shown, canvas);
    }
    for (size_t row = 0; ok && row < view->rows; row++) {
        const char *const top = canvas + row * glyph.down * (shown.width + 1);
        put_row(row, "");
        for (size_t x = 0; x < shown.width; x += glyph.across) {
            put_glyph(dots_at(top + x, shown.width + 1, glyph), view->zoom,
                      unicode);
        }
    }
    cell_list_free(&dots);
    free(canvas);
    return ok;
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
        is_slow_work(state->run.world.engine, population, 10)) {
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

void display_measure(camera *view) {
    view->columns = COLS < 2 ? 2 : (size_t)COLS;
    view->rows = LINES > STATUS_ROWS ? (size_t)(LINES - STATUS_ROWS) : 1;
}

void display_session(play_session *state) {
    const frame *const shown = history_latest(&state->run.past);
    camera *const view = &state->view;
    display_measure(view);
    if (state->following && !camera_shows(view, shown->facts.bounds)) {
        camera_fit(view, shown->facts.bounds, view->zoom);
    }
    if (state->editing &&
        !camera_shows(view, (viewport){state->cursor, 1, 1})) {
        view->center = state->cursor;
    }

    if (state->mode == MODE_HELP) {
        for (size_t row = 0; row < view->rows; row++) {
            put_row(row, row < COUNT_OF(help) ? help[row] : "");
        }
    } else if (!put_picture(&shown->cells, view)) {
        state->message =
            string_of("Out of memory: the picture is not current.");
    }
    put_row(view->rows,
            STRING("generation %" PRIu64 "  population %zu  %s%s  %s",
                   shown->facts.generation, shown->cells.length,
                   state->run.playing ? "" : "paused, ",
                   describe_speed(&state->run).chars, frame_fate(shown).chars));
    mvchgat((int)view->rows, 0, -1, A_REVERSE, 0, NULL);
    put_row(view->rows + 1, footer_of(state, shown->cells.length).chars);

    /* The cursor is now at the end of the footer, where an answer goes. */
    const bool is_on_a_cell = state->mode == MODE_WATCH && state->editing;
    if (is_on_a_cell) {
        const glyph_shape glyph = camera_glyph(view);
        const posn dot = camera_dot(view, state->cursor);
        const posn corner = camera_dots(view).origin;
        move((int)((size_t)(dot.y - corner.y) / glyph.down),
             (int)((size_t)(dot.x - corner.x) / glyph.across * glyph.columns));
    }
    curs_set(is_on_a_cell || state->mode == MODE_ASK_NAME ||
             state->mode == MODE_ASK_REPLACE);
    refresh();
}

#endif
