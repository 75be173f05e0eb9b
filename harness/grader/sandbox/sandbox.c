#include "grader/sandbox/parts.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

static bool changes_user(const sandbox *box) {
    return box->mode != SANDBOX_NONE && geteuid() == 0;
}

/* Only this sandbox's two users, who share a group, may enter its folder. */
static bool make_folders(sandbox *box, const char *parent) {
    if (!folder_make_unique(parent, &box->folder)) {
        return false;
    }
    box->scratch = path_of("%s/jobs", box->folder.chars);
    return folder_make(box->scratch.chars) &&
           (!changes_user(box) ||
            (chown(box->folder.chars, 0, box->user) == 0 &&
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
    } else if (changes_user(box) && !user_claim(box)) {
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
    return !changes_user(box) ||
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

static void close_others_on_exec(void) {
    for (int fd = PROCESS_CHANNEL_FD + 1; fd < 1024; fd++) {
        fcntl(fd, F_SETFD, FD_CLOEXEC);
    }
}

/* Should memory run out, the kernel must pick the child and not the grader. */
static void volunteer_to_be_killed(void) {
    const int fd = open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC);
    if (fd >= 0) {
        (void)!write(fd, "1000", strlen("1000"));
        close(fd);
    }
}

static void run_confined(const sandbox *box, const command *job,
                         const char *here) {

    volunteer_to_be_killed();
    close_others_on_exec();
    replace_environment(box, job);
    if (box->mode == SANDBOX_NONE) {
        execvp(job->argv[0], job->argv);
    } else if (changes_user(box) && !user_become(box, job->makes_files)) {
        return;
    } else if (box->mode == SANDBOX_NAMESPACES) {
        enter_namespaces(box, job, here);
    } else {
        enter_as_user(box, job, here);
    }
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
