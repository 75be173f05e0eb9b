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
#pragma GCC diagnostic warning                                                 \
    "-Wincompatible-pointer-types-discards-qualifiers"
#else
#pragma GCC diagnostic error "-Wreturn-local-addr"
#endif

#include "watched.h"

/* Ways to switch the sanitizers off. */
#pragma GCC poison no_sanitize __no_sanitize__ no_sanitize_address
#pragma GCC poison __no_sanitize_address__ no_sanitize_undefined
#pragma GCC poison __no_sanitize_undefined__ no_address_safety_analysis
#pragma GCC poison __no_address_safety_analysis__
#pragma GCC poison disable_sanitizer_instrumentation
#pragma GCC poison __disable_sanitizer_instrumentation__

#endif
