/* These calls go to the runtime instead. Renaming the symbol, where a macro
 * would rename the word, keeps the compiler's messages in the usual terms. */
#ifndef RUNTIME_WATCHED_H
#define RUNTIME_WATCHED_H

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

/* GCC would turn some of those calls into others behind our back, so they are
 * built with -fno-builtin. This brings back the check of the format. */
int printf(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
