#include "patterns/write.h"

#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

/* Writes and closes `file`, and sees its bytes onto the disk. */
static bool fill(FILE *file, write_fn writer, cell_list *world) {
    writer(file, world);
    const bool ok =
        fflush(file) == 0 && !ferror(file) && fsync(fileno(file)) == 0;
    const int cause = errno;
    if (fclose(file) != 0) {
        return false;
    }
    errno = cause;
    return ok;
}

/* Gives `draft` the name `name`, unless that is taken. */
static bool publish_new(const char *draft, const char *name) {
    if (link(draft, name) == 0) {
        return true;
    }
    /* Some file systems have no links. There, claim the name and then fill it.
     */
    const int claim = open(name, O_WRONLY | O_CREAT | O_EXCL, 0666);
    return claim >= 0 && close(claim) == 0 && rename(draft, name) == 0;
}

static bool save_by_draft(const char *name, write_fn writer, cell_list *world,
                          bool replace) {
    const path draft = path_of("%s.%ld.tmp", name, (long)getpid());
    FILE *const file = fopen(draft.chars, "wx");
    if (file == NULL) {
        return false;
    }
    const bool ok =
        fill(file, writer, world) && (replace ? rename(draft.chars, name) == 0
                                              : publish_new(draft.chars, name));
    const int cause = errno;
    unlink(draft.chars);
    errno = cause;
    return ok;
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
