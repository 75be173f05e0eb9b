#include "life/runner/runner.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SPARE_STACK_BYTES = 65536 };

typedef void (*clean_up_fn)(void);
static _Atomic clean_up_fn pending;

static const struct {
    int number;
    const char *crash; /* NULL if it is a request to end */
} endings[] = {
    {SIGINT, NULL},
    {SIGTERM, NULL},
    {SIGHUP, NULL},
    {SIGQUIT, NULL},
    {SIGSEGV, "a bad pointer, or recursion too deep"},
    {SIGBUS, "a bad pointer"},
    {SIGFPE, "a division by zero"},
    {SIGILL, "an illegal instruction"},
    {SIGTRAP, "an illegal instruction"},
    {SIGABRT, "a failed assertion, or misuse of malloc's memory"},
};

void rescue_write(int fd, const char *string) {
    for (ssize_t written = 0; *string != '\0'; string += written) {
        written = write(fd, string, strlen(string));
        if (written <= 0) {
            return;
        }
    }
}

static void run_pending(void) {
    const clean_up_fn clean_up = atomic_exchange(&pending, NULL);
    if (clean_up != NULL) {
        clean_up();
    }
}

static void on_signal(int number) {
    run_pending();
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (endings[i].number == number && endings[i].crash != NULL) {
            rescue_write(STDERR_FILENO, "life: crashed: ");
            rescue_write(STDERR_FILENO, endings[i].crash);
            rescue_write(STDERR_FILENO, ".\nIf it was running your own steps, "
                                        "`make test` can show where.\n");
        }
    }
    signal(number, SIG_DFL);
    raise(number);
}

/* A handler needs a stack of its own when the thread's is what ran out. */
static void use_spare_stack(void *stack) {
    stack_t present;
    if (sigaltstack(NULL, &present) == 0 && (present.ss_flags & SS_DISABLE)) {
        sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = SPARE_STACK_BYTES},
                    NULL);
    }
}

void rescue_install(void) {
    static char stack[SPARE_STACK_BYTES];
    use_spare_stack(stack);
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK};
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction before;
        sigaction(endings[i].number, NULL, &before);
        if (before.sa_handler != SIG_IGN) {
            sigaction(endings[i].number, &action, NULL);
        }
    }
    atexit(run_pending);
}

void rescue_this_thread(void) {
    static char stack[SPARE_STACK_BYTES];
    use_spare_stack(stack);
}

sigset_t rescue_hold_signals(void) {
    static const int signals[] = {SIGINT,  SIGTERM, SIGHUP,
                                  SIGQUIT, SIGTSTP, SIGWINCH};
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        sigaddset(&held, signals[i]);
    }
    pthread_sigmask(SIG_BLOCK, &held, &before);
    return before;
}

void rescue_with(void (*clean_up)(void)) {
    atomic_store(&pending, clean_up);
}
