/* The judge compiles this ahead of every step, and of the provided lists. It
 * declares almost nothing, so a missing #include is still an error. */
#ifndef JUDGE_PRELUDE_H
#define JUDGE_PRELUDE_H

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

/* These calls go to tests/support/ instead. Renaming the symbol, where a macro
 * would rename the word, keeps the compiler's messages in the usual terms. */
#pragma redefine_extname malloc watched_malloc
#pragma redefine_extname calloc watched_calloc
#pragma redefine_extname realloc watched_realloc
#pragma redefine_extname reallocarray watched_reallocarray
#pragma redefine_extname aligned_alloc watched_aligned_alloc
#pragma redefine_extname strdup watched_strdup
#pragma redefine_extname free watched_free
#pragma redefine_extname printf watched_printf
#pragma redefine_extname fprintf watched_fprintf
#pragma redefine_extname vprintf watched_vprintf
#pragma redefine_extname vfprintf watched_vfprintf
#pragma redefine_extname puts watched_puts
#pragma redefine_extname fputs watched_fputs
#pragma redefine_extname putchar watched_putchar
#pragma redefine_extname putc watched_putc
#pragma redefine_extname fputc watched_fputc
#pragma redefine_extname fwrite watched_fwrite
#pragma redefine_extname life_todo watched_todo
#pragma redefine_extname _tcase_add_test watched_add_test

/* GCC would turn some of those calls into others behind our back, so the judge
 * passes -fno-builtin for them. This brings back the check of the format. */
int printf(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Ways to switch the sanitizers off. */
#pragma GCC poison no_sanitize __no_sanitize__ no_sanitize_address
#pragma GCC poison __no_sanitize_address__ no_sanitize_undefined
#pragma GCC poison __no_sanitize_undefined__ no_address_safety_analysis
#pragma GCC poison __no_address_safety_analysis__
#pragma GCC poison disable_sanitizer_instrumentation
#pragma GCC poison __disable_sanitizer_instrumentation__

#endif
