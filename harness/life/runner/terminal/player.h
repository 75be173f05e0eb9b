/* Life on the terminal, with keys. From the bottom up:
 *
 *   history, playback   the generations, and when they come
 *   camera, save        which part of one is in sight, and keeping it
 *   screen              the terminal: taking it, and giving it back
 *   display, player     what the user sees, and what the keys do
 *
 * The last three need ncurses, and are left out where there is none. */
#ifndef LIFE_RUNNER_TERMINAL_PLAYER_H
#define LIFE_RUNNER_TERMINAL_PLAYER_H

#include "life/runner/runner.h"

#include <pthread.h>
#include <stdatomic.h>

/* history.c: the generations that have been shown, to step back through, and to
 * notice that the world has settled or begun to repeat. */

/* The oldest frames go when there are more of them, or of their cells, than
 * this. The latest two always stay. */
enum { HISTORY_MAX_FRAMES = 1000, HISTORY_MAX_CELLS = 4000000 };
enum { MAX_PERIOD = 4096 };

/* Enough of a generation to know it again, wherever it has moved to. */
typedef struct {
    uint64_t generation, population, shape;
    viewport bounds;
} sighting;

typedef struct {
    cell_list cells;
    sighting facts;
    uint64_t period; /* 0 if none is known */
    posn travel;     /* in one period */
} frame;

/* `{0}` is empty. The last frame is the one on the screen. */
typedef struct {
    frame frames[HISTORY_MAX_FRAMES];
    size_t length;

    sighting seen[MAX_PERIOD]; /* a ring */
    uint64_t sightings;
    uint64_t unbroken; /* how many of the latest were one generation apart */
    /* A repeat seen across skipped generations gives only a multiple of the
     * period. The caller should then skip none until the period is known. */
    bool suspects;
} history;

/* A frame that owns `cells`. */
frame frame_of(cell_list cells, uint64_t generation);

/* A few words, such as "travelling at c/4 diagonally"; none if unknown. */
short_string frame_fate(const frame *of);

frame *history_latest(history *past);

/* Adds a later generation, takes over its cells, and looks for its period. */
void history_push(history *past, frame next);

/* Drops the frames after `generation`. Returns false, having dropped none, if
 * that would leave none. */
bool history_go_back(history *past, uint64_t generation);

/* Kills `cell` of the latest frame, or brings it to life. Returns false if
 * memory ran out. */
bool history_toggle(history *past, posn cell);

void history_free(history *past);

/* playback.c: playing, pausing and stepping, at the chosen speed. Each order
 * for a generation gets a thread of its own, so that keys answer meanwhile. */

typedef struct {
    history past;
    bool playing;
    unsigned delay; /* milliseconds for each generation; 0 is flat out */
    double rate;    /* generations a second of late, or 0 if not yet known */
    /* Why it has paused itself, or NULL. The player clears it. */
    const char *failure;

    uint64_t stop;    /* playing pauses at this generation */
    uint64_t goal;    /* while paused, the generation to step to */
    uint64_t dead_by; /* a generation known to be empty, or 0 */
    double ordered_at, due_at, measured_at;
    uint64_t measured_generation;

    pthread_t thread;
    bool is_busy; /* from an order until it is collected */
    atomic_bool is_finished;
    bool in_step; /* whether `world` goes on from the latest frame */
    /* These are the thread's while it is busy. */
    universe world;
    uint64_t ordered;
    frame result;
} playback;

/* `run` must be all zeros. Takes over `world`, and must be freed even if
 * it returns false, for lack of memory. */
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

/* save.c: writes the file `name` in the format that its ending asks for. It
 * appears whole or not at all. Returns NULL, or else why not; errno is EEXIST
 * if there is such a file and `replace` is false. */
const char *save_world(const char *name, cell_list *world, bool replace);

/* screen.c: takes over the terminal for ncurses. Returns false, with nothing
 * changed, if standard output is not one that can be.
 *
 * Until screen_close, or the end of the program however that comes, anything
 * printed is held back. The last of it is shown then. */
bool screen_open(void);
void screen_close(void);

/* Call it often. Returns false once the terminal has gone. */
bool screen_tend(void);

/* What the player knows. player.c changes it, and display.c shows it. */

typedef enum {
    MODE_WATCH,
    MODE_HELP,
    MODE_ASK_NAME,    /* of the file to save */
    MODE_ASK_REPLACE, /* because that file exists */
    MODE_QUIT,
} session_mode;

typedef struct {
    playback run;
    camera view;
    session_mode mode;
    bool following; /* whether the camera keeps the whole pattern in sight */
    bool editing;   /* whether the arrows move `cursor` */
    posn cursor;
    char file_name[256];
    short_string suggested_name;
    short_string message; /* shown until the next key */
} play_session;

/* Gives the camera the size of the screen, less the rows of the status. */
void display_measure(camera *view);

/* Draws it all, after moving the camera if it must keep up with something. */
void display_session(play_session *state);

#endif
