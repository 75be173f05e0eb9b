#include "grader/sandbox/parts.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <pwd.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

/* Neither Debian nor systemd gives out these ids, and containers map them. */
enum { FIRST_USER = 60600, USER_PAIRS = 290 };

/* The name of an abstract socket is a lock that needs no file and ends with its
 * holder. Nothing listens on it. Every course and release on a machine must
 * use the same name. */
static bool lock_user(int claim, uid_t user) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path + 1, sizeof address.sun_path - 1,
             "life-grader-user-%u", (unsigned)user);
    return bind(claim, (struct sockaddr *)&address, sizeof address) == 0;
}

bool user_claim(sandbox *box) {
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

/* Two users, so that a running test cannot change what was built. */
bool user_become(const sandbox *box, bool builds) {
    return setgroups(0, NULL) == 0 && setgid(box->user) == 0 &&
           setuid(box->user + builds) == 0;
}

#if defined(SYS_landlock_add_rule) && __has_include(<linux/landlock.h>)
#include <linux/landlock.h>

#define MAY_READ_FILE                                                          \
    (LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE)
#define MAY_READ (MAY_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR)
#define MAY_DO_ALL ((LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1)

static bool allow(int ruleset, const char *name, uint64_t rights) {
    const uint64_t of_files = MAY_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE;
    const struct landlock_path_beneath_attr rule = {
        .allowed_access = is_folder(name) ? rights : rights & of_files,
        .parent_fd = open(name, O_PATH | O_CLOEXEC)};
    return rule.parent_fd >= 0 &&
           syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH,
                   &rule, 0) == 0;
}

/* The descriptors that this opens all close on exec. */
static bool hide_files(const sandbox *box, const command *job,
                       const char *here) {
    const struct landlock_ruleset_attr handled = {.handled_access_fs =
                                                      MAY_DO_ALL};
    const int ruleset =
        (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    bool ok = ruleset >= 0;
    for (size_t i = 0; ok && i < box->visible.length; i++) {
        ok = allow(ruleset, box->visible.items[i], MAY_READ);
    }
    return ok && allow(ruleset, "/proc", MAY_READ) &&
           allow(ruleset, "/dev/null", MAY_DO_ALL) &&
           allow(ruleset, box->temporary.chars, MAY_DO_ALL) &&
           allow(ruleset, here, job->makes_files ? MAY_DO_ALL : MAY_READ) &&
           syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
}
#else
static bool hide_files(const sandbox *box, const command *job,
                       const char *here) {
    (void)box, (void)job, (void)here;
    errno = ENOSYS;
    return false;
}
#endif

void enter_as_user(const sandbox *box, const command *job, const char *here) {
    const text *const program = filter_of(job->is_tool);
    const struct sock_fprog filter = {
        (unsigned short)(program->length / sizeof(struct sock_filter)),
        (void *)program->chars};
    const struct rlimit processes = {MAX_JOB_PROCESSES, MAX_JOB_PROCESSES};
    if (setrlimit(RLIMIT_NPROC, &processes) == 0 &&
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
        (box->mode == SANDBOX_BARE_USER || hide_files(box, job, here)) &&
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0) {
        execvp(job->argv[0], job->argv);
    }
}
