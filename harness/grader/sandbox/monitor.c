#include "grader/sandbox/parts.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define MAX_TEMPORARY_BYTES ((off_t)64 << 20)
#define MAX_TEMPORARY_FILES 4096

/* The filter lets a test make no folders, so there is only one to look in. */
static bool is_overfull(const char *folder) {
    DIR *const entries = opendir(folder);
    if (entries == NULL) {
        return false;
    }
    off_t bytes = 0;
    size_t files = 0;
    for (const struct dirent *entry; (entry = readdir(entries)) != NULL;) {
        struct stat status;
        if (fstatat(dirfd(entries), entry->d_name, &status,
                    AT_SYMLINK_NOFOLLOW) == 0) {
            bytes += status.st_size;
            files++;
        }
    }
    closedir(entries);
    return bytes > MAX_TEMPORARY_BYTES || files > MAX_TEMPORARY_FILES;
}

_Noreturn static void die_by(int number) {
    signal(number, SIG_DFL);
    raise(number);
    _exit(128 + number);
}

void monitor_child(pid_t child, const char *temporary, bool watch_here) {
    const struct timespec between_looks = {.tv_nsec = 20000000};
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_signal, NULL);
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        sigtimedwait(&child_signal, NULL, &between_looks);
        if (is_overfull(temporary) || (watch_here && is_overfull("."))) {
            kill(child, SIGKILL);
            die_by(SIGXFSZ);
        }
    }
    if (WIFSIGNALED(status)) {
        die_by(WTERMSIG(status));
    }
    _exit(WEXITSTATUS(status));
}
