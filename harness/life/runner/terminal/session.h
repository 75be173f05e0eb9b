/* What the player knows. keys.c changes it, and display.c shows it. */
#ifndef LIFE_RUNNER_TERMINAL_SESSION_H
#define LIFE_RUNNER_TERMINAL_SESSION_H

#include "life/runner/terminal/camera.h"
#include "life/runner/terminal/playback.h"

enum { STATUS_ROWS = 2 };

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
    char file_name[256], suggested_name[32];
    char message[400]; /* shown until the next key */
} play_session;

void session_press(play_session *state, int key);

/* Gives the camera the screen's present size. */
void session_measure(play_session *state);

/* Also moves the camera, if it has to keep up with something. */
void session_display(play_session *state);

#endif
