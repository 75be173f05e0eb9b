/* How a command loses its rights. On failure these leave errno set. */
#include "grader/sandbox/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { MAX_PROCESSES = 64 };

/* What compilers, the sanitizers and Valgrind use. Any other call fails as if
 * the kernel were too old for it: no sockets, ptrace, shared memory, mounts. */
static const char always_allowed[] =
    "read readv pread64 write writev pwrite64 lseek _llseek close close_range "
    "dup dup2 dup3 pipe pipe2 fcntl fcntl64 poll ppoll select pselect6 "
    "stat lstat fstat stat64 lstat64 fstat64 fstatat64 newfstatat statx statfs "
    "fstatfs access faccessat faccessat2 readlink readlinkat getdents "
    "getdents64 getcwd chdir fchdir umask ftruncate ftruncate64 fadvise64 "
    "brk mmap mmap2 munmap mremap mprotect madvise msync mincore "
    "fork vfork execve exit exit_group wait4 waitid kill tkill tgkill "
    "getpid getppid gettid getpgrp getpgid setpgid getsid getgroups getuid "
    "geteuid getgid getegid getresuid getresgid uname sysinfo getrandom "
    "getrlimit ugetrlimit setrlimit getrusage times prctl arch_prctl "
    "personality rt_sigaction rt_sigprocmask rt_sigreturn sigreturn "
    "rt_sigsuspend rt_sigpending rt_sigtimedwait rt_sigqueueinfo sigaltstack "
    "pause alarm setitimer getitimer timer_create timer_settime timer_gettime "
    "timer_delete nanosleep clock_nanosleep clock_gettime clock_getres "
    "gettimeofday time futex set_robust_list set_tid_address rseq sched_yield "
    "sched_getaffinity getcpu restart_syscall prlimit64";

static const char allowed_to_build[] =
    "unlink unlinkat rename renameat renameat2 chmod fchmod fchmodat mkdir "
    "mkdirat rmdir utimensat fallocate";

/* A running test may not hide a file from the monitor by removing its name.
 * Check and Valgrind do remove theirs, and are told that it worked. */
static const char feigned_when_running[] = "unlink unlinkat";

static bool add_rules(scmp_filter_ctx rules, uint32_t action,
                      const char *names) {
    string_list calls = split_words(names);
    bool ok = true;
    for (size_t i = 0; ok && i < calls.length; i++) {
        const int call = seccomp_syscall_resolve_name(calls.items[i]);
        ok = call < 0 || seccomp_rule_add(rules, action, call, 0) == 0;
    }
    strings_free(&calls);
    return ok;
}

static bool allow_without(scmp_filter_ctx rules, int call, unsigned argument,
                          scmp_datum_t flags) {
    return call < 0 || seccomp_rule_add(rules, SCMP_ACT_ALLOW, call, 1,
                                        SCMP_CMP(argument, SCMP_CMP_MASKED_EQ,
                                                 flags, 0)) == 0;
}

static bool add_all_rules(scmp_filter_ctx rules, bool builds) {
    const scmp_datum_t nameless = O_TMPFILE & ~O_DIRECTORY;
    return add_rules(rules, SCMP_ACT_ALLOW, always_allowed) &&
           (builds
                ? add_rules(rules, SCMP_ACT_ALLOW, allowed_to_build)
                : add_rules(rules, SCMP_ACT_ERRNO(0), feigned_when_running)) &&
           allow_without(rules, SCMP_SYS(open), 1, nameless) &&
           allow_without(rules, SCMP_SYS(openat), 2, nameless) &&
           allow_without(rules, SCMP_SYS(clone), 0, CLONE_NEWUSER) &&
           seccomp_rule_add(rules, SCMP_ACT_ALLOW, SCMP_SYS(ioctl), 1,
                            SCMP_A1(SCMP_CMP_EQ, FIONREAD, 0)) == 0;
}

const text *filter_of(bool builds) {
    static text compiled[2];
    text *const program = &compiled[builds];
    if (program->length == 0) {
        scmp_filter_ctx rules = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
        const int fd = memfd_create("filter", MFD_CLOEXEC);
        if (rules != NULL && fd >= 0 && add_all_rules(rules, builds) &&
            seccomp_export_bpf(rules, fd) == 0) {
            file_read(PATH("/proc/self/fd/%d", fd), program);
        }
        close(fd);
        seccomp_release(rules);
    }
    return program->length > 0 ? program : NULL;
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

static void enter_as_user(const sandbox *box, const command *job,
                          const char *here) {
    const text *const program = filter_of(job->is_tool);
    const struct sock_fprog filter = {
        (unsigned short)(program->length / sizeof(struct sock_filter)),
        (void *)program->chars};
    const struct rlimit processes = {MAX_PROCESSES, MAX_PROCESSES};
    if (setrlimit(RLIMIT_NPROC, &processes) == 0 &&
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
        (box->mode == SANDBOX_BARE_USER || hide_files(box, job, here)) &&
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0) {
        execvp(job->argv[0], job->argv);
    }
}

static void add_mount(string_list *argv, const char *how, const char *name) {
    strings_add(argv, how);
    strings_add(argv, name);
    strings_add(argv, name);
}

static void enter_namespaces(const sandbox *box, const command *job,
                             const char *here) {
    const text *const filter = filter_of(job->is_tool);
    const int filter_fd = memfd_create("filter", 0);
    if (filter_fd < 0 ||
        pwrite(filter_fd, filter->chars, filter->length, 0) <= 0) {
        return;
    }
    string_list argv =
        split_words("bwrap --unshare-all --unshare-user --new-session "
                    "--die-with-parent --proc /proc --seccomp");
    strings_addf(&argv, "%d", filter_fd);
    for (size_t i = 0; i < box->visible.length; i++) {
        add_mount(&argv, "--ro-bind", box->visible.items[i]);
    }
    add_mount(&argv, "--dev-bind", "/dev/null");
    add_mount(&argv, "--bind", box->temporary.chars);
    add_mount(&argv, job->makes_files ? "--bind" : "--ro-bind", here);
    strings_add_words(&argv, "--remount-ro / --chdir");
    strings_add(&argv, here);
    /* Set from inside, it leaves the user's other processes uncounted. */
    strings_add_words(&argv, STRING("prlimit --nproc=%d --", MAX_PROCESSES));
    for (char *const *word = job->argv; *word != NULL; word++) {
        strings_add(&argv, *word);
    }
    execvp(argv.items[0], argv.items);
    strings_free(&argv);
}

void exec_confined(const sandbox *box, const command *job, const char *here) {
    /* Two users, so that a running test cannot change what was built. */
    if (box->user != 0 && (setgroups(0, NULL) != 0 || setgid(box->user) != 0 ||
                           setuid(box->user + job->makes_files) != 0)) {
        return;
    }
    if (box->mode == SANDBOX_NONE) {
        execvp(job->argv[0], job->argv);
    } else if (box->mode == SANDBOX_NAMESPACES) {
        enter_namespaces(box, job, here);
    } else {
        enter_as_user(box, job, here);
    }
}
