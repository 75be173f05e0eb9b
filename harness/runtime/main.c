/* The program in which every answer runs. It starts once, perhaps under
 * Valgrind, and forks a child for each request (see protocol.h). No answer is
 * ever loaded into the parent, so each child starts clean. */
#include "runtime/tests.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <malloc.h>
#include <sys/prctl.h>
#endif

static size_t count_temporary_files(void) {
    const char *const folder = getenv("TMPDIR");
    DIR *const entries = folder == NULL ? NULL : opendir(folder);
    size_t count = 0;
    if (entries != NULL) {
        while (readdir(entries) != NULL) {
            count++;
        }
        closedir(entries);
    }
    return count;
}

/* The child's standard input is one newline. If that is gone, it was read. */
static bool serve(const request *asked) {
    const size_t files = count_temporary_files();
    int typed[2];
    if (pipe(typed) != 0 || write(typed[1], "\n", 1) != 1) {
        return false;
    }
    close(typed[1]);
    const pid_t child = fork();
    if (child == 0) {
#ifdef __linux__
        /* Only the parent must be closed. GCC's UBSan reads its options from
         * /proc/self, which a closed process cannot open unless it is root. */
        prctl(PR_SET_DUMPABLE, 1);
#endif
        load_and_run(asked, typed[0]);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child) {
        return false;
    }
    char unread = 0;
    const bool has_read = read(typed[0], &unread, 1) == 0;
    close(typed[0]);
    const bool is_untidy =
        waitpid(-1, NULL, WNOHANG) >= 0 || count_temporary_files() != files;
    channel_send(RECORD_EXIT, "%d|%d|%d", status, has_read, is_untidy);
    return true;
}

int main(int argc, char **argv) {
    /* Prints go unbuffered to descriptor 1, which leaves 2 to the checkers. */
    setvbuf(stdout, NULL, _IONBF, 0);
#if defined(__GLIBC__) || defined(__APPLE__)
    stderr = stdout;
#endif
#ifdef M_MMAP_THRESHOLD
    /* Otherwise glibc moves it as blocks are freed, and calloc has to clear a
     * large table in one call but not in another, which looks like growth. */
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
    if (argc > 2 && strcmp(argv[2], WITH_TICKS) == 0) {
        const struct timeval tick = {.tv_usec = TICK_MICROSECONDS};
        setitimer(ITIMER_VIRTUAL, &(struct itimerval){tick, tick}, NULL);
    }
    const request *asked = NULL;
    if (argc > 1 && strcmp(argv[1], FOR_DEBUGGER) == 0 &&
        (asked = channel_receive()) != NULL) {
        load_and_run(asked, STDIN_FILENO);
    }
    if (argc > 1 && strcmp(argv[1], FOR_VALGRIND) == 0) {
        load_and_warm_up();
    }
#ifdef __linux__
    /* A child's strays become ours, and it cannot reach us through /proc. */
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_DUMPABLE, 0);
#endif
    dprintf(PROCESS_CHANNEL_FD, GREETING "\n");
    while ((asked = channel_receive()) != NULL) {
        if (!serve(asked)) {
            channel_send(RECORD_UNLOADABLE, "%d|%s", MAX_OBJECTS,
                         strerror(errno));
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
