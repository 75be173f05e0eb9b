/* Whether this machine has the one debugger that the kit can drive. */
#ifndef DEBUGGER_PRESENCE_H
#define DEBUGGER_PRESENCE_H

#include "base/base.h"

/* NO_GDB is the sentence for a goal that needs it. On a Mac gdb cannot run ARM
 * programs, and the judge's shared objects hold no debug information. */
#ifdef __APPLE__
#define NO_GDB(goal)                                                           \
    "make " goal " needs gdb, which the kit cannot use on macOS. The dev "     \
    "container has it. Or write a main: make try shows how to build a "        \
    "program that lldb can run."

static inline bool has_gdb(void) {
    return false;
}
#else
#define NO_GDB(goal)                                                           \
    "make " goal " needs gdb, which is missing. To install it, or to see the " \
    "command that does, type: make setup " goal

static inline bool has_gdb(void) {
    return program_find("gdb", &(path){""});
}
#endif

#endif
