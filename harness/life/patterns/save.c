#include "life/patterns/pattern.h"

#include <errno.h>
#include <signal.h>

static bool save_by_draft(const char *name, write_fn writer, cell_list *world,
                          bool replace) {
    draft file;
    if (!draft_open(&file, name)) {
        return false;
    }
    file.keeps_existing = !replace;
    file.is_precious = true;
    writer(file.stream, world);
    return draft_publish(&file);
}

bool save_pattern(const char *name, write_fn writer, cell_list *world,
                  bool replace) {
    /* Ctrl-C waits for the save, so that it leaves no draft behind. */
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigaddset(&held, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &held, &before);
    const bool ok = save_by_draft(name, writer, world, replace);
    const int cause = errno;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = cause;
    return ok;
}
