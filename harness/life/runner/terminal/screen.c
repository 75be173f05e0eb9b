#include "life/runner/terminal/player.h"

#ifdef HAVE_NCURSESW

#include <curses.h>
#include <fcntl.h>
#include <locale.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum { SHOWN_PRINT_BYTES = 1000, HELD_PRINT_BYTES = 1 << 20 };

/* There is one terminal, and a signal handler has to find it. */
static struct {
    SCREEN *curses;
    FILE *keys, *display;
    FILE *prints;       /* where standard output and error go meanwhile */
    int output, errors; /* the real ones */
    struct termios modes;
    text reset; /* undoes what ncurses has set */
} terminal;

static void hold_prints(void) {
    fflush(stdout);
    setvbuf(stdout, NULL, _IONBF, 0);
    const int held = fileno(terminal.prints);
    fcntl(held, F_SETFL, O_APPEND);
    dup2(held, STDOUT_FILENO);
    dup2(held, STDERR_FILENO);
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
    dup2(open("/dev/null", O_WRONLY), fileno(terminal.display));
    rescue_write(terminal.output, text_string(&terminal.reset));
    tcsetattr(terminal.output, TCSANOW, &terminal.modes);
    release_prints();
}

/* The names are not const, because older versions of tigetstr take a char *. */
static void prepare_reset(void) {
    char names[][8] = {"sgr0", "cnorm", "rmkx", "rmcup"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *const string = tigetstr(names[i]);
        if (string != NULL) {
            const char *const padding = strstr(string, "$<");
            text_add_bytes(&terminal.reset, string,
                           padding == NULL ? strlen(string)
                                           : (size_t)(padding - string));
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
}

static bool open_files(void) {
    /* Standard input may have been the pattern. */
    terminal.keys = isatty(STDIN_FILENO) ? fdopen(dup(STDIN_FILENO), "r")
                                         : fopen("/dev/tty", "r");
    terminal.display = fdopen(dup(STDOUT_FILENO), "w");
    terminal.prints = tmpfile();
    terminal.output = dup(STDOUT_FILENO);
    terminal.errors = dup(STDERR_FILENO);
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
    if (terminal.curses != NULL && tigetstr((char[]){"cup"}) == NULL) {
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

bool screen_tend(void) {
    /* A step that prints in every generation must not fill the disk. */
    const int held = fileno(terminal.prints);
    if (lseek(held, 0, SEEK_END) > HELD_PRINT_BYTES &&
        ftruncate(held, 0) == 0) {
        rescue_write(held, "...\n");
    }
    return isatty(fileno(terminal.keys));
}

#endif
