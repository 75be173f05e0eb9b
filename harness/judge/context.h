/* What all parts of the judge share. */
#ifndef JUDGE_CONTEXT_H
#define JUDGE_CONTEXT_H

#include "judge/judge.h"

/* toolchain.c: the compiler and the checkers that this machine has. */

/* make portability defines this too, to build as a Mac would. */
#ifdef __APPLE__
#define FOR_MACOS
#endif

/* What the loader and the linker say before a name that nothing defines. */
#ifdef FOR_MACOS
#define UNDEFINED_AT_LOADING "symbol not found in flat namespace '_"
#define UNDEFINED_AT_LINKING ":\n  \"_"
#else
#define UNDEFINED_AT_LOADING "undefined symbol: "
#define UNDEFINED_AT_LINKING "undefined reference to "
#endif

/* Valgrind 3.19 cannot read the DWARF 5 that Clang 14 writes. A plain char is
 * unsigned on ARM's Linux, and a verdict must not depend on the processor. */
#define COMMON_FLAGS                                                           \
    " -std=gnu11 -g -gdwarf-4 -pipe -Iinclude -Wno-error -Wno-psabi"           \
    " -fdiagnostics-color=never -fno-common -fsigned-char"
/* Optimisation can hide an uninitialised read, and blurs line numbers. */
#define WATCHED_FLAGS                                                          \
    " -O0 -fPIC -fno-omit-frame-pointer -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=0" \
    " -fno-builtin-realloc -fno-builtin-strdup -fno-builtin-printf"            \
    " -fno-builtin-fprintf -fno-builtin-fputs"

/* On aarch64, GCC 12 never releases a fake frame of ASan's that it has filled
 * with vector instructions, and soon each call searches them all in vain. This
 * takes in Clang, which calls itself GCC 4, as $CC may change after the build.
 */
#if defined(__aarch64__) && defined(__linux__) && __GNUC__ < 13
#define FAKE_FRAME_FLAG " -march=armv8-a+nosimd"
#else
#define FAKE_FRAME_FLAG ""
#endif

/* Only Clang calls NULL + 0 an overflow, and verdicts should agree. */
#define SANITIZER_FLAGS                                                        \
    "-fsanitize=address,undefined -fno-sanitize=pointer-overflow "             \
    "-fno-sanitize-recover=all" FAKE_FRAME_FLAG

/* Only Clang checks the type of a function that is called by a pointer. It
 * reads before the function to do so, and a NULL one then looks like a wild
 * one. */
#define ANY_CALL_FLAG " -fno-sanitize=function"

/* Where addresses cannot be fixed, as in Docker, an older ASan crashes in about
 * one start in four on some hosts. So it gets this many. */
#define SANITIZER_TRIES 12

/* For code of our own, which keeps no pointer to a local. Watching for one
 * would be half of a suite's time. Clang passes over the flag. */
#define TRUSTED_FLAGS " -O1 -fno-plt --param=asan-use-after-return=0"

/* So that a wrong answer made of garbage is the same on every run. */
#define FILL_FLAG "-ftrivial-auto-var-init=pattern"
/* Clang spells out the filling of a huge array, until it meets our limits. */
#define FILL_LIMIT_FLAG " -ftrivial-auto-var-init-max-size=1000000"

/* A shared object finds the rest of the C library in the runtime. Not to read
 * it halves the time of a link. */
#define FEW_LIBRARIES " -nodefaultlibs -lgcc -lc_nonshared"

/* The paths hold words for sh. */
typedef struct {
    path compiler; /* $CC, then $CPPFLAGS and $CFLAGS */
    path link_flags, check_flags, check_libraries;
    const char *sanitizer_flags, *libraries;
    const char *fill_flags; /* those of the two that the compiler takes */
    working_checkers checkers;

    digest fingerprint; /* of the tools that make objects and programs */
    digest valgrind_fingerprint;
} toolchain;

/* Fills in self->tools. Returns false if something is missing that no step can
 * be judged without. */
bool toolchain_find(judge *self, finding *trouble);

/* context.c: what all parts of the judge share. */

typedef enum {
    CHECKER_SANITIZERS,
    CHECKER_NONE,
    CHECKER_MEMCHECK,
    CHECKER_ORIGINS, /* Memcheck, tracing uninitialised values back */
    CHECKER_CALLGRIND,
    CHECKER_COUNT,
} checker;

/* The runtime or a shell, up and waiting for requests. */
typedef struct {
    process *running; /* NULL until it is needed */
    path folder;
    bool has_greeted;
} server;

struct judge {
    const course *all;
    judge_options options;
    toolchain tools;
    digest fingerprint; /* the tools, and the code that every step relies on */
    scratch work;
    path passing; /* in there: a cache of the objects that are not to be kept */
    text log;     /* the raw output behind the verdict in hand */

    struct shared_object
        *objects; /* those that have been asked for, latest first */
    string_list runtime_symbols;
    finding runtime_trouble; /* so that a build that fails is tried only once */
    server servers[CHECKER_COUNT], shell;
    bool has_kept_pace[CHECKER_COUNT]; /* the control has, under that checker */
    bool fetches_nothing; /* Valgrind has waited in vain for DEBUGINFOD_URLS */
    bool passes_todo;     /* for now: see run_settings */
    step_set judged;      /* those that have a verdict */
    verdict verdicts[MAX_STEPS];
};

/* Makes an empty folder for one job. */
bool job_folder_make(const judge *self, path *made, finding *trouble);
void job_folder_remove(const path *folder);

/* Sets PROBLEM_CANNOT_WRITE from errno, and returns false. */
bool cannot_write(const char *where, finding *trouble);

/* Adds the limits that every job has, and the launcher unless it is trusted. */
command job_confined(const judge *self, command job, bool is_trusted);

/* Has sh run the compiler or its like, in `folder` or, if NULL, the kit. */
process_result job_run_script(const judge *self, const char *script,
                              const char *folder, bool is_trusted);

/* A sandbox takes as long to start as a small file takes to compile. So one
 * shell there runs all of a student's compilers, in `shell.folder`. The first
 * of these makes that folder, or empties it of all but the kit's headers. */
bool shell_clear(judge *self, finding *trouble);
process_result shell_run(judge *self, const char *script);

/* The first lets it end by itself, if that matters. */
void server_dismiss(const judge *self, server *serving);
void server_stop(server *serving);

/* Whether the disk has room, so that a failure cannot be put down to that. */
bool has_room(const judge *self, finding *trouble);

void log_output(judge *self, const char *title, const text *raw);

#endif
