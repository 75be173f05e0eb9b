#include "grader/sandbox/sandbox.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MAX_TEMPORARY_BYTES = 64 << 20, MAX_TEMPORARY_FILES = 4096 };

/* Neither Debian nor systemd gives out these ids, and containers map them. */
enum { FIRST_USER = 60600, USER_PAIRS = 290 };

const char *const sandbox_names[SANDBOX_MODE_COUNT] = {"namespaces", "user",
                                                       "bare-user", "none"};

/* Not all of /usr, because a kit may well lie in /usr/src or /usr/local/src. */
#define SYSTEM_FILES                                                           \
    "/bin:/lib:/lib64:/usr/bin:/usr/include:/usr/lib:/usr/lib64:"              \
    "/usr/libexec:/usr/local/bin:/usr/local/include:/usr/local/lib:"           \
    "/usr/local/libexec:/etc/alternatives:/etc/ld.so.cache"

static void add_visible(string_list *visible, const char *list) {
    short_string names = string_of("%s", list == NULL ? "" : list);
    char *rest = names.chars;
    for (const char *name; (name = strsep(&rest, ":")) != NULL;) {
        if (file_exists(name)) {
            strings_add(visible, name);
        }
    }
}

/* The name of an abstract socket is a lock that needs no file and ends with its
 * holder. Nothing listens on it. Every course and release on a machine must
 * use the same name. */
static bool lock_user(int claim, uid_t user) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path + 1, sizeof address.sun_path - 1,
             "life-grader-user-%u", (unsigned)user);
    return bind(claim, (struct sockaddr *)&address, sizeof address) == 0;
}

/* Reserves two user ids that nothing else on this machine is using. */
static bool claim_users(sandbox *box) {
    box->user_claim = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    /* Containers on one host share the count of a user's processes but not the
     * locks, so they had better not all start at the same id. */
    const unsigned start = (unsigned)(uint64_t)(clock_seconds() * 1e6);
    for (unsigned i = 0; box->user_claim >= 0 && i < USER_PAIRS; i++) {
        box->user = FIRST_USER + 2 * ((start + i) % USER_PAIRS);
        if (getpwuid(box->user) == NULL && getpwuid(box->user + 1) == NULL &&
            getgrgid(box->user) == NULL &&
            lock_user(box->user_claim, box->user)) {
            return true;
        }
    }
    return false;
}

/* Only this sandbox's two users, who share a group, may enter its folder. */
static bool make_folders(sandbox *box, const char *parent) {
    if (!folder_make_unique(parent, &box->folder)) {
        return false;
    }
    box->scratch = path_of("%s/jobs", box->folder.chars);
    return folder_make(box->scratch.chars) &&
           (box->user == 0 || (chown(box->folder.chars, 0, box->user) == 0 &&
                               chmod(box->folder.chars, 0710) == 0));
}

bool sandbox_open(sandbox *box, sandbox_mode mode, const char *parent,
                  text *error) {
    *box = (sandbox){.mode = mode, .user_claim = -1};
    add_visible(&box->visible, SYSTEM_FILES);
    add_visible(&box->visible, getenv("SANDBOX_SHOW"));
    const char *failed = NULL;
    if ((mode == SANDBOX_USER || mode == SANDBOX_BARE_USER) && geteuid() != 0) {
        errno = EPERM;
        failed = "only root can change to another user";
    } else if (mode != SANDBOX_NONE && geteuid() == 0 && !claim_users(box)) {
        failed = "no spare user id was found";
    } else if (mode != SANDBOX_NONE &&
               (!filter_of(false) || !filter_of(true))) {
        failed = "the seccomp filter cannot be made";
    } else if (!make_folders(box, parent)) {
        failed = "the sandbox's folder cannot be made";
    }
    return failed == NULL ||
           fail_with(error, "%s (%s)", failed, strerror(errno));
}

void sandbox_close(sandbox *box) {
    remove_tree(box->folder.chars);
    if (box->user_claim >= 0) {
        close(box->user_claim);
    }
    strings_free(&box->visible);
}

/* Each command starts with an empty temporary folder. */
static bool prepare_folders(const sandbox *box, const command *job) {
    const char *const temporary = box->temporary.chars;
    if (!remove_tree(temporary) || mkdir(temporary, 0700) != 0) {
        return false;
    }
    return box->user == 0 ||
           (chown(temporary, box->user + job->makes_files, box->user) == 0 &&
            chown(".", box->user + 1, box->user) == 0 && chmod(".", 0750) == 0);
}

/* The grader's environment may hold passwords, and holds the seed. */
static void replace_environment(const sandbox *box, const command *job) {
    const char *const search = getenv("PATH");
    const short_string kept =
        string_of("%s", search == NULL ? "/usr/bin:/bin" : search);
    clearenv();
    setenv("PATH", kept.chars, true);
    setenv("LC_ALL", "C", true);
    for (size_t i = 0; job->environment && job->environment[i]; i++) {
        short_string setting = string_of("%s", job->environment[i]);
        char *value = setting.chars;
        const char *const name = strsep(&value, "=");
        setenv(name, value == NULL ? "" : value, true);
    }
    setenv("TEMP", box->temporary.chars, true);
    setenv("TMPDIR", box->temporary.chars, true);
}

static void run_confined(const sandbox *box, const command *job,
                         const char *here) {
    /* Should memory run out, the kernel must pick this and not the grader. */
    const int score = open("/proc/self/oom_score_adj", O_WRONLY);
    (void)!write(score, "1000", strlen("1000"));
    close(score);
    for (int fd = PROCESS_CHANNEL_FD + 1; fd < 1024; fd++) {
        fcntl(fd, F_SETFD, FD_CLOEXEC);
    }
    replace_environment(box, job);
    exec_confined(box, job, here);
}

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

/* Waits for `child` and ends as it did, but first kills it should it put too
 * much in the folder `temporary` or, if `watch_here`, the working directory. */
_Noreturn static void monitor_child(pid_t child, const char *temporary,
                                    bool watch_here) {
    const struct timespec between_looks = {.tv_nsec = 60000000};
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

void sandbox_launch(const command *job, void *context) {
    sandbox *const box = context;
    path here;
    if (getcwd(here.chars, sizeof here.chars) == NULL) {
        return;
    }
    /* The folder is about to be handed over, so it had better be ours. */
    if (!starts_with(here.chars, box->scratch.chars)) {
        errno = EXDEV;
        return;
    }
    box->temporary = path_of("%s" TEMPORARY_SUFFIX, here.chars);
    const pid_t child = prepare_folders(box, job) ? fork() : -1;
    if (child == 0) {
        run_confined(box, job, here.chars);
    } else if (child > 0) {
        monitor_child(child, box->temporary.chars,
                      job->makes_files && !job->is_tool);
    }
}
