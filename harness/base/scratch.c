#include "base/scratch.h"

#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static path remover, doomed;

/* remove_tree allocates, which a signal handler must not. */
static void remove_and_end(int number) {
    const pid_t child = doomed.chars[0] == '\0' ? -1 : fork();
    if (child == 0) {
        execl(remover.chars, "rm", "-rf", doomed.chars, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    if (child > 0) {
        waitpid(child, NULL, 0);
    }
    signal(number, SIG_DFL);
    raise(number);
}

static void remove_on_signal(const path *folder) {
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    program_find("rm", &remover);
    doomed = *folder;
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction before;
        sigaction(endings[i], NULL, &before);
        if (before.sa_handler == SIG_DFL) {
            sigaction(endings[i],
                      &(struct sigaction){.sa_handler = remove_and_end}, NULL);
        }
    }
}

static void remove_abandoned(const char *parent) {
    string_list folders = files_in(parent, "");
    for (size_t i = 0; i < folders.length; i++) {
        const int fd = open(folders.items[i], O_RDONLY | O_CLOEXEC);
        if (fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) == 0) {
            remove_tree(folders.items[i]);
        }
        close(fd);
    }
    strings_free(&folders);
}

bool scratch_open(scratch *opened, const char *parent) {
    path full;
    if (!folder_make(parent) || realpath(parent, full.chars) == NULL) {
        return false;
    }
    /* Taking turns, so that nobody finds our folder before it is locked. */
    const int turn = open(full.chars, O_RDONLY | O_CLOEXEC);
    if (flock(turn, LOCK_EX) == 0) {
        remove_abandoned(full.chars);
    }
    const bool ok = folder_make_unique(full.chars, &opened->folder) &&
                    chmod(opened->folder.chars, 0711) == 0;
    const int cause = errno;
    if (ok) {
        opened->lock = open(opened->folder.chars, O_RDONLY | O_CLOEXEC);
        flock(opened->lock, LOCK_SH);
        remove_on_signal(&opened->folder);
    }
    close(turn);
    errno = cause;
    return ok;
}

void scratch_close(scratch *owned) {
    remove_tree(owned->folder.chars);
    close(owned->lock);
    doomed.chars[0] = '\0';
}

/* Only a write meets quotas and a lack of inodes as well as a full disk. */
int scratch_shortage(const scratch *in) {
    static char ballast[4 << 20];
    const path probe = path_of("%s/%ld", in->folder.chars, (long)getpid());
    const int cause =
        file_write(probe.chars, ballast, sizeof ballast) ? 0 : errno;
    unlink(probe.chars);
    return cause;
}
