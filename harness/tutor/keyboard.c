#include "tutor/tutor.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <termios.h>
#include <unistd.h>

static const int leaving_signals[] = {SIGINT,  SIGTSTP, SIGQUIT, SIGTERM,
                                      SIGHUP,  SIGPIPE, SIGALRM, SIGUSR1,
                                      SIGUSR2, SIGABRT, SIGSEGV, SIGXCPU};
static struct sigaction usual_actions[COUNT_OF(leaving_signals)];
static struct termios usual_modes, key_modes;
static volatile sig_atomic_t holds_keyboard;

/* Returns the mask as it was. With SIGTTOU blocked the modes can be set from
 * the background, which is where Ctrl-Z may already have put us. */
static sigset_t block_all_signals(void) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    return before;
}

/* A signal handler calls this, so it uses only what is safe there. */
void keyboard_release(void) {
    const sigset_t before = block_all_signals();
    if (holds_keyboard) {
        /* If the shell has set modes of its own by now, they must stay. */
        struct termios now;
        if (tcgetattr(STDIN_FILENO, &now) == 0 &&
            now.c_lflag == key_modes.c_lflag &&
            now.c_iflag == key_modes.c_iflag) {
            tcsetattr(STDIN_FILENO, TCSANOW, &usual_modes);
        }
        for (size_t i = 0; i < COUNT_OF(leaving_signals); i++) {
            sigaction(leaving_signals[i], &usual_actions[i], NULL);
        }
        holds_keyboard = false;
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
}

static void release_and_resend(int number) {
    const int cause = errno;
    keyboard_release();
    raise(number);
    errno = cause;
}

static void take_keyboard(void) {
    const sigset_t before = block_all_signals();
    if (keyboard_is_ours() && tcgetattr(STDIN_FILENO, &usual_modes) == 0) {
        const struct sigaction action = {.sa_handler = release_and_resend};
        for (size_t i = 0; i < COUNT_OF(leaving_signals); i++) {
            sigaction(leaving_signals[i], &action, &usual_actions[i]);
        }
        key_modes = usual_modes;
        key_modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
        key_modes.c_cc[VMIN] = 1;
        key_modes.c_cc[VTIME] = 0;
        tcsetattr(STDIN_FILENO, TCSANOW, &key_modes);
        holds_keyboard = true;
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
}

bool keyboard_is_ours(void) {
    return tcgetpgrp(STDIN_FILENO) == getpgrp();
}

int keyboard_await(int milliseconds) {
    if (!holds_keyboard) {
        take_keyboard();
    }
    /* poll passes over a negative descriptor, and then only sleeps. */
    struct pollfd input = {holds_keyboard ? STDIN_FILENO : -1, POLLIN, 0};
    if (poll(&input, 1, milliseconds) <= 0) {
        return 0;
    }
    /* An arrow or Home sends several bytes, and a letter among them is no key.
     */
    unsigned char typed[32];
    if (read(STDIN_FILENO, typed, sizeof typed) > 0) {
        return typed[0];
    }
    poll(NULL, 0, milliseconds); /* The terminal has gone: do not spin. */
    return 0;
}
