/* The terminal, through ncurses. No other file knows of that library. */
#ifndef LIFE_RUNNER_TERMINAL_SCREEN_H
#define LIFE_RUNNER_TERMINAL_SCREEN_H

#include <stdbool.h>
#include <stddef.h>

/* What screen_key returns, besides bytes. */
enum {
    PRESS_NONE = -1,
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 256,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_RESIZE,
    PRESS_HANGUP, /* the terminal has gone */
};

typedef struct {
    size_t columns, rows;
    bool unicode;
} screen_shape;

/* Takes over the terminal. Returns false, with nothing changed, if standard
 * output is not one that can be, or if this was built without ncurses.
 *
 * Until screen_close, or the end of the program however that comes, anything
 * printed is held back. The last of it is shown then. */
bool screen_open(void);
void screen_close(void);

screen_shape screen_measure(void);

/* Waits that long at most. */
int screen_key(int milliseconds);

/* Replaces a row with as much of `line` as fits. */
void screen_put(size_t row, const char *line, bool inverted);

/* Shows the rows, with the cursor at that place if it is `visible`. */
void screen_show(bool visible, size_t row, size_t column);

#endif
