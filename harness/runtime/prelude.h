/* This is compiled ahead of every file that a student writes. It
 * declares almost nothing, so a missing #include is still an error. */
#ifndef RUNTIME_PRELUDE_H
#define RUNTIME_PRELUDE_H

/* The warnings that are certain to be bugs. All others are only shown. */
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"
#pragma GCC diagnostic error "-Wreturn-type"
#ifdef __clang__
#pragma GCC diagnostic error "-Wreturn-stack-address"
#else
#pragma GCC diagnostic error "-Wreturn-local-addr"
#endif

/* Some compilers refuse these, and a verdict must not depend on which is used.
 * Clang turns an error into a warning only by way of "ignored". */
#pragma GCC diagnostic ignored "-Wimplicit-int"
#pragma GCC diagnostic warning "-Wimplicit-int"
#ifdef __clang__
#pragma GCC diagnostic ignored                                                 \
    "-Wincompatible-pointer-types-discards-qualifiers"
#pragma GCC diagnostic warning                                                 \
    "-Wincompatible-pointer-types-discards-qualifiers"
#pragma GCC diagnostic ignored "-Wparentheses" /* a < b < c */
#pragma GCC diagnostic warning "-Wparentheses"
#elif __GNUC__ >= 14
#pragma GCC diagnostic warning "-Wdeclaration-missing-parameter-type"
#endif

#include "watched.h"

/* See guard_endings in c/messages.h. */
_Noreturn void watched_no_return(const char *file, int line);

/* Ways to switch the sanitizers off. */
#pragma GCC poison no_sanitize __no_sanitize__ no_sanitize_address
#pragma GCC poison __no_sanitize_address__ no_sanitize_undefined
#pragma GCC poison __no_sanitize_undefined__ no_address_safety_analysis
#pragma GCC poison __no_address_safety_analysis__
#pragma GCC poison disable_sanitizer_instrumentation
#pragma GCC poison __disable_sanitizer_instrumentation__

#endif
