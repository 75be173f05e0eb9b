/* The compiler and the checkers that this machine has. */
#ifndef JUDGE_TOOLCHAIN_H
#define JUDGE_TOOLCHAIN_H

#include "base/digest.h"
#include "base/files.h"

#define CACHE_FOLDER "build/cache"

typedef struct {
    string_list compiler; /* $CC, then $CPPFLAGS and $CFLAGS */
    string_list check_flags, link_flags;
    bool has_objcopy;
    bool fills_variables; /* it can give uninitialised ones a fixed pattern */

    /* Each is taken to work until it is seen not to. */
    bool has_sanitizers, has_valgrind;
    bool valgrind_is_installed;

    digest fingerprint; /* of the tools that make objects and programs */
    digest valgrind_fingerprint;
} toolchain;

/* Returns false, with the cause and the remedy in `error`, if something is
 * missing that no step can be judged without. Free it either way. */
bool toolchain_find(toolchain *tools, text *error);
void toolchain_free(toolchain *tools);

/* A sentence on what cannot be checked here, or "". */
const char *toolchain_shortfall(const toolchain *tools);

#endif
