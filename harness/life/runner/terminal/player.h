/* Life on the terminal, with keys. From the bottom up:
 *
 *   fate, history, stepper, playback   the generations, and when they come
 *   camera, picture                    how they look
 *   keys, save, display                the session
 *   screen, player                     ncurses, and the loop that runs it all
 */
#ifndef LIFE_RUNNER_TERMINAL_PLAYER_H
#define LIFE_RUNNER_TERMINAL_PLAYER_H

#include "life/runner/runner.h"

#include <pthread.h>
#include <stdatomic.h>

/* fate.c: noticing that a world has died, settled, or begun to repeat. */

enum { FATE_MAX_PERIOD = 4096 };

/* `{0}` means that none is known. */
typedef struct {
    bool died;
    uint64_t period;
    posn travel; /* in one period */
} fate;

/* Enough of a generation to know it again, wherever it has moved to. */
typedef struct {
    uint64_t generation, population, shape;
    viewport bounds;
} sighting;

/* The latest sightings of one run. `{0}` has none. */
typedef struct {
    sighting seen[FATE_MAX_PERIOD];
    uint64_t count;
    uint64_t unbroken; /* how many of the latest were one generation apart */
    /* A repeat seen across skipped generations gives only a multiple of the
     * period. The caller should then skip none until it has a fate. */
    bool suspects;
} fate_watch;

sighting fate_sight(const cell_list *world, uint64_t generation);

/* Adds a sighting later than the others, and returns what is now known. */
fate fate_observe(fate_watch *watch, sighting now);

bool fate_is_known(fate known);

/* A few words, such as "travelling at c/4 diagonally"; none if unknown. */
short_string fate_describe(fate known);

/* history.c: the generations that have been shown, to step back through. */

/* The oldest frames go when there are more of them, or of their cells, than
 * this. The latest two always stay. */
enum { HISTORY_MAX_FRAMES = 1000, HISTORY_MAX_CELLS = 4000000 };

typedef struct {
    cell_list cells;
    sighting facts;
    fate fate;
} past_generation;

/* `{0}` is empty. The last frame is the one on the screen. */
typedef struct {
    past_generation frames[HISTORY_MAX_FRAMES];
    size_t length;
    uint64_t cells;
    fate_watch watch;
} history;

past_generation *history_latest(history *past);

/* Adds a later generation, takes over its cells, and works out its fate. */
void history_push(history *past, past_generation next);

/* Drops the frames after `generation`. Returns false, having dropped none, if
 * that would leave none. */
bool history_go_back(history *past, uint64_t generation);

/* Kills `cell` of the latest frame, or brings it to life. Returns false if
 * memory ran out. */
bool history_toggle(history *past, posn cell);

void history_free(history *past);

/* stepper.c: computing generations on a second thread, so that keys answer
 * meanwhile. Each order has a thread of its own. */

/* To start one, set `world` and leave the rest 0. */
typedef struct {
    bool is_busy; /* from an order until it is collected */
    pthread_t thread;
    atomic_bool is_finished;
    /* These are the thread's while the stepper is busy. */
    universe world;
    uint64_t goal;
    past_generation result;
} stepper;

/* Asks for generation `goal`; after a frame's time it settles for less. It goes
 * on from its last result, or starts from `from` if that is not NULL. Returns
 * false if memory ran out. */
bool stepper_order(stepper *worker, const past_generation *from, uint64_t goal);

/* Returns false if no result is ready. Otherwise the caller owns it, and it is
 * good unless worker->world.failure says why not. */
bool stepper_collect(stepper *worker, past_generation *result);

/* playback.c: playing, pausing and stepping, at the chosen speed. */

typedef struct {
    history past;
    stepper worker;
    bool playing;
    unsigned delay; /* milliseconds for each generation; 0 is flat out */
    uint64_t stop;  /* playing pauses at this generation */
    uint64_t goal;  /* while paused, the generation to step to */
    /* Why it has paused itself, or NULL. The player clears it. */
    const char *failure;

    bool in_step;     /* whether the worker's world is the latest frame */
    uint64_t dead_by; /* a generation known to be empty, or 0 */
    double ordered_at, due_at;

    double rate; /* generations a second of late, or 0 if not yet known */
    double measured_at;
    uint64_t measured_generation;
} playback;

/* `run` must be all zeros. Takes over `world`. False if memory ran out. */
bool playback_start(playback *run, universe *world, const options *chosen);

/* Never waits for a generation: one under way ends with the program, and `run`
 * must last as long. */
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

/* camera.c: which part of the plane is on the screen, and how large.
 *
 * The screen is a grid of dots. At zoom 0 a dot is two characters wide, at 1 a
 * character holds two dots, and from 2 on it holds eight. Up to there a dot is
 * a cell; each zoom beyond doubles the side of the square that it stands for.
 */

typedef struct {
    posn center; /* a cell */
    unsigned zoom;
    size_t columns, rows; /* of characters */
    bool unicode;         /* whether it may draw outside ASCII */
} camera;

/* How many dots across and down are drawn as one glyph, and how many columns
 * that takes. */
typedef struct {
    size_t across, down, columns;
} glyph_shape;

glyph_shape camera_glyph(const camera *view);

/* The side of the square of cells that a dot stands for. */
int64_t camera_scale(const camera *view);

posn camera_dot(const camera *view, posn cell);

/* The dots that are on the screen. */
viewport camera_dots(const camera *view);

bool camera_shows(const camera *view, viewport cells);

/* Centres on `cells`, at the closest zoom from `closest` on that shows all. */
void camera_fit(camera *view, viewport cells, unsigned closest);

void camera_zoom(camera *view, bool closer);

/* Moves an eighth of the screen in `direction`, which is like {0, -1}. */
void camera_pan(camera *view, posn direction);

/* `cell`, moved by that many dots, but not past PATTERN_MAX_COORDINATE. */
posn camera_move(const camera *view, posn cell, posn dots);

/* picture.c: a world as rows of text. The drawing itself is draw_world's. */

/* Replaces a row of the screen. Rows are put from the top down. */
typedef void (*row_fn)(size_t row, const char *line);

/* Puts the first view->rows rows. Returns false if memory ran out. */
bool picture_draw(const cell_list *world, const camera *view, row_fn put);

/* save.c: writes the file `name` in the format that its ending asks for. It
 * appears whole or not at all. Returns NULL, or else why not; errno is EEXIST
 * if there is such a file and `replace` is false. */
const char *save_world(const char *name, cell_list *world, bool replace);

/* What the player knows. keys.c changes it, and display.c shows it. */

enum { STATUS_ROWS = 2 };

/* The keys that are not bytes. */
enum { PRESS_UP = 256, PRESS_DOWN, PRESS_LEFT, PRESS_RIGHT };

typedef enum {
    MODE_WATCH,
    MODE_HELP,
    MODE_ASK_NAME,    /* of the file to save */
    MODE_ASK_REPLACE, /* because that file exists */
    MODE_QUIT,
} session_mode;

typedef struct {
    playback run;
    engine_kind engine;
    camera view;
    session_mode mode;
    bool following; /* whether the camera keeps the whole pattern in sight */
    bool editing;   /* whether the arrows move `cursor` */
    posn cursor;
    char file_name[256];
    short_string suggested_name;
    short_string message; /* shown until the next key */
} play_session;

void session_press(play_session *state, int key);

typedef struct {
    bool visible;
    size_t row, column;
} cursor_place;

/* Puts every row, after moving the camera if it must keep up with something. */
cursor_place session_display(play_session *state, row_fn put);

/* screen.c: takes over the terminal for ncurses. Returns false, with nothing
 * changed, if standard output is not one that can be.
 *
 * Until screen_close, or the end of the program however that comes, anything
 * printed is held back. The last of it is shown then. */
bool screen_open(void);
void screen_close(void);

/* Call it often. Returns false once the terminal has gone. */
bool screen_tend(void);

typedef enum {
    PLAY_ENDED,
    PLAY_FAILED,    /* it has said why */
    PLAY_NO_SCREEN, /* `world` is as it was */
} play_result;

/* Plays until the user quits. It may leave `world` empty. */
play_result play(universe *world, const options *chosen);

#endif
