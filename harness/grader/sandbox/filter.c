#include "grader/sandbox/parts.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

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
