#include "life/runner/terminal/screen.h"

#ifdef HAVE_NCURSESW

#include "life/runner/runner.h"

#include <curses.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

enum { SHOWN_PRINT_BYTES = 1000, HELD_PRINT_BYTES = 1 << 20 };

/* There is one terminal, and a signal handler has to find it. */
static struct {
    SCREEN *curses;
    FILE *keys, *display;
    FILE *prints;       /* where standard output and error go meanwhile */
    int output, errors; /* the real ones */
    int nowhere;
    struct termios modes;
    char reset[256]; /* undoes what ncurses has set */
} terminal;

static void hold_prints(void) {
    fflush(stdout);
    setvbuf(stdout, NULL, _IONBF, 0);
    const int held = fileno(terminal.prints);
    fcntl(held, F_SETFL, O_APPEND);
    dup2(held, STDOUT_FILENO);
    dup2(held, STDERR_FILENO);
}

/* A step that prints in every generation must not fill the disk. */
static void trim_prints(void) {
    const int held = fileno(terminal.prints);
    if (lseek(held, 0, SEEK_END) > HELD_PRINT_BYTES &&
        ftruncate(held, 0) == 0) {
        rescue_write(held, "...\n");
    }
}

static void release_prints(void) {
    const int held = fileno(terminal.prints);
    dup2(terminal.output, STDOUT_FILENO);
    dup2(terminal.errors, STDERR_FILENO);
    const off_t skipped = lseek(held, 0, SEEK_END) - SHOWN_PRINT_BYTES;
    lseek(held, skipped > 0 ? skipped : 0, SEEK_SET);
    char last[SHOWN_PRINT_BYTES + 1] = "";
    if (read(held, last, SHOWN_PRINT_BYTES) > 0) {
        rescue_write(STDERR_FILENO, skipped > 0 ? "..." : "");
        rescue_write(STDERR_FILENO, last);
        rescue_write(STDERR_FILENO, ends_with(last, "\n") ? "" : "\n");
    }
}

/* endwin is not safe in a signal handler, nor while another thread draws. */
static void restore_abruptly(void) {
    dup2(terminal.nowhere, fileno(terminal.display));
    rescue_write(terminal.output, terminal.reset);
    tcsetattr(terminal.output, TCSANOW, &terminal.modes);
    release_prints();
}

/* A terminal's string for `name`, or "" if it has none. */
static const char *capability(const char *name) {
    char writable[8]; /* Older versions of ncurses take a char *. */
    SET_STRING(writable, name);
    const char *const string = tigetstr(writable);
    return string == NULL ? "" : string;
}

static void prepare_reset(void) {
    static const char *const names[] = {"sgr0", "cnorm", "rmkx", "rmcup"};
    size_t length = 0;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *const string = capability(names[i]);
        const char *const padding = strstr(string, "$<");
        const size_t size =
            padding == NULL ? strlen(string) : (size_t)(padding - string);
        if (length + size < sizeof terminal.reset) {
            memcpy(terminal.reset + length, string, size);
            length += size;
        }
    }
}

static void close_files(void) {
    FILE *const files[] = {terminal.keys, terminal.display, terminal.prints};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (files[i] != NULL) {
            fclose(files[i]);
        }
    }
    close(terminal.output);
    close(terminal.errors);
    close(terminal.nowhere);
}

static bool open_files(void) {
    /* Standard input may have been the pattern. */
    terminal.keys = isatty(STDIN_FILENO) ? fdopen(dup(STDIN_FILENO), "r")
                                         : fopen("/dev/tty", "r");
    terminal.display = fdopen(dup(STDOUT_FILENO), "w");
    terminal.prints = tmpfile();
    terminal.output = dup(STDOUT_FILENO);
    terminal.errors = dup(STDERR_FILENO);
    terminal.nowhere = open("/dev/null", O_WRONLY);
    return terminal.keys != NULL && terminal.display != NULL &&
           terminal.prints != NULL;
}

static void stop_curses(void) {
    endwin();
    delscreen(terminal.curses);
}

bool screen_open(void) {
    if (tcgetattr(STDOUT_FILENO, &terminal.modes) != 0) {
        return false;
    }
    setlocale(LC_CTYPE, "");
    terminal.curses =
        open_files() ? newterm(NULL, terminal.display, terminal.keys) : NULL;
    if (terminal.curses != NULL && *capability("cup") == '\0') {
        stop_curses();
        terminal.curses = NULL;
    }
    if (terminal.curses == NULL) {
        close_files();
        return false;
    }
    prepare_reset();
    rescue_with(restore_abruptly);
    hold_prints();
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    set_escdelay(50);
    return true;
}

void screen_close(void) {
    stop_curses();
    rescue_with(NULL);
    release_prints();
    close_files();
}

screen_shape screen_measure(void) {
    return (screen_shape){(size_t)COLS, (size_t)LINES,
                          strcmp(nl_langinfo(CODESET), "UTF-8") == 0};
}

int screen_key(int milliseconds) {
    static const int names[][2] = {
        {KEY_UP, PRESS_UP},         {KEY_DOWN, PRESS_DOWN},
        {KEY_LEFT, PRESS_LEFT},     {KEY_RIGHT, PRESS_RIGHT},
        {KEY_RESIZE, PRESS_RESIZE}, {KEY_ENTER, PRESS_ENTER},
        {'\b', PRESS_BACKSPACE},    {KEY_BACKSPACE, PRESS_BACKSPACE},
    };
    trim_prints();
    timeout(milliseconds);
    const int key = getch();
    if (key == ERR) {
        return isatty(fileno(terminal.keys)) ? PRESS_NONE : PRESS_HANGUP;
    }
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (key == names[i][0]) {
            return names[i][1];
        }
    }
    return key < KEY_MIN ? key : PRESS_NONE;
}

/* How many bytes of `line` fit on a row. */
static int fitting_bytes(const char *line) {
    int length = 0;
    for (int used = 0; line[length] != '\0';) {
        wchar_t character = L'?';
        const int size = mbtowc(&character, line + length, MB_CUR_MAX);
        used += wcwidth(character) > 1 ? 2 : 1;
        if (used > COLS) {
            break;
        }
        length += size > 0 ? size : 1;
    }
    return length;
}

void screen_put(size_t row, const char *line, bool inverted) {
    if (row >= (size_t)LINES) {
        return;
    }
    move((int)row, 0);
    clrtoeol();
    addnstr(line, fitting_bytes(line));
    if (inverted) {
        mvchgat((int)row, 0, -1, A_REVERSE, 0, NULL);
    }
}

void screen_show(bool visible, size_t row, size_t column) {
    move((int)row, (int)column);
    curs_set(visible);
    refresh();
}

#else

/* With no screen to open, the rest are never called. */

bool screen_open(void) {
    return false;
}

void screen_close(void) {
}

screen_shape screen_measure(void) {
    return (screen_shape){0};
}

int screen_key(int milliseconds) {
    (void)milliseconds;
    return PRESS_HANGUP;
}

void screen_put(size_t row, const char *line, bool inverted) {
    (void)row, (void)line, (void)inverted;
}

void screen_show(bool visible, size_t row, size_t column) {
    (void)visible, (void)row, (void)column;
}

#endif
