/* The compiler and the checkers that this machine has. */
#ifndef JUDGE_TOOLCHAIN_H
#define JUDGE_TOOLCHAIN_H

#include "base/digest.h"
#include "judge/verdict.h"

/* Valgrind 3.19 cannot read the DWARF 5 that Clang 14 writes. */
#define COMMON_FLAGS                                                           \
    " -std=gnu11 -g -gdwarf-4 -pipe -Iinclude -Wno-error -Wno-psabi"           \
    " -fdiagnostics-color=never -fno-common"
/* Optimisation can hide an uninitialised read, and blurs line numbers. */
#define WATCHED_FLAGS                                                          \
    " -O0 -fPIC -fno-omit-frame-pointer -U_FORTIFY_SOURCE"                     \
    " -fno-builtin-realloc -fno-builtin-strdup -fno-builtin-printf"            \
    " -fno-builtin-fprintf -fno-builtin-fputs"

/* Only Clang calls NULL + 0 an overflow, and verdicts should agree. */
#define SANITIZER_FLAGS                                                        \
    "-fsanitize=address,undefined -fno-sanitize=pointer-overflow "             \
    "-fno-sanitize-recover=all"

/* For code of our own, which keeps no pointer to a local. Watching for one
 * would be half of a suite's time. Clang passes over the flag. */
#define TRUSTED_FLAGS " -O1 --param=asan-use-after-return=0"

/* So that a wrong answer made of garbage is the same on every run. */
#define FILL_FLAG "-ftrivial-auto-var-init=pattern"

/* The texts are words for sh. */
typedef struct {
    text compiler; /* $CC, then $CPPFLAGS and $CFLAGS */
    text link_flags, check_flags, check_libraries;
    bool takes_fill_flag;
    working_checkers checkers;

    digest fingerprint; /* of the tools that make objects and programs */
    digest valgrind_fingerprint;
} toolchain;

/* Tries the compiler in the folder `temporary`. Returns false if something is
 * missing that no step can be judged without. Free it either way. */
bool toolchain_find(toolchain *tools, const char *temporary, finding *trouble);
void toolchain_free(toolchain *tools);

#endif
