#include "life/runner/terminal/player.h"

#ifdef HAVE_NCURSESW

#include <curses.h>
#include <langinfo.h>
#include <string.h>

static void measure_screen(camera *view) {
    view->columns = COLS < 2 ? 2 : (size_t)COLS;
    view->rows = LINES > STATUS_ROWS ? (size_t)(LINES - STATUS_ROWS) : 1;
    view->unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* Too long a line runs on into the row below, until that is put in its turn. */
static void put_row(size_t row, const char *line) {
    if (move((int)row, 0) == OK) {
        clrtoeol();
        addstr(line);
    }
}

static void show(play_session *state) {
    measure_screen(&state->view);
    const cursor_place cursor = session_display(state, put_row);
    mvchgat((int)state->view.rows, 0, -1, A_REVERSE, 0, NULL);
    move((int)cursor.row, (int)cursor.column);
    curs_set(cursor.visible);
    refresh();
}

static void press(play_session *state, int key) {
    static const int names[][2] = {
        {KEY_UP, PRESS_UP},     {KEY_DOWN, PRESS_DOWN},
        {KEY_LEFT, PRESS_LEFT}, {KEY_RIGHT, PRESS_RIGHT},
        {KEY_ENTER, '\n'},      {KEY_BACKSPACE, '\b'}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (key == names[i][0]) {
            session_press(state, names[i][1]);
        }
    }
    if (key < KEY_MIN) {
        session_press(state, key);
    } else if (key == KEY_RESIZE && state->following) {
        state->view.zoom = 0; /* It zooms out again as far as it now needs. */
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
            show(state);
        }
        seconds_shown = seconds;
        changed = take_keys(state, is_hidden ? 250 : playback_patience(run));
    }
}

play_result play(universe *world, const options *chosen) {
    static play_session state;
    if (!screen_open()) {
        return PLAY_NO_SCREEN;
    }
    const bool ok = playback_start(&state.run, world, chosen);
    if (ok) {
        const viewport bounds = history_latest(&state.run.past)->facts.bounds;
        state.engine = chosen->engine;
        state.following = !chosen->has_view;
        measure_screen(&state.view);
        camera_fit(&state.view, options_view(chosen, bounds), 0);
        run_session(&state);
        playback_free(&state.run);
    } else {
        fputs("life: out of memory\n", stderr);
    }
    screen_close();
    return ok ? PLAY_ENDED : PLAY_FAILED;
}

#else

play_result play(universe *world, const options *chosen) {
    (void)world, (void)chosen;
    return PLAY_NO_SCREEN;
}

#endif
