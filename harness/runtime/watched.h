/* These calls go to the runtime instead. Renaming the symbol, where a macro
 * would rename the word, keeps the compiler's messages in the usual terms. */
#ifndef RUNTIME_WATCHED_H
#define RUNTIME_WATCHED_H

/* The new name is taken as it stands, and Mach-O puts a _ before each. */
#ifdef __APPLE__
#define WATCHED(name) _watched_##name
#else
#define WATCHED(name) watched_##name
#endif

#pragma redefine_extname malloc WATCHED(malloc)
#pragma redefine_extname calloc WATCHED(calloc)
#pragma redefine_extname realloc WATCHED(realloc)
#pragma redefine_extname reallocarray WATCHED(reallocarray)
#pragma redefine_extname aligned_alloc WATCHED(aligned_alloc)
#pragma redefine_extname strdup WATCHED(strdup)
#pragma redefine_extname strndup WATCHED(strndup)
#pragma redefine_extname free WATCHED(free)
#pragma redefine_extname printf WATCHED(printf)
#pragma redefine_extname fprintf WATCHED(fprintf)
#pragma redefine_extname vprintf WATCHED(vprintf)
#pragma redefine_extname vfprintf WATCHED(vfprintf)
#pragma redefine_extname puts WATCHED(puts)
#pragma redefine_extname fputs WATCHED(fputs)
#pragma redefine_extname putchar WATCHED(putchar)
#pragma redefine_extname putc WATCHED(putc)
#pragma redefine_extname fputc WATCHED(fputc)
#pragma redefine_extname fwrite WATCHED(fwrite)
#pragma redefine_extname kit_todo WATCHED(todo)
#undef WATCHED

/* GCC would turn some of those calls into others behind our back, so they are
 * built with -fno-builtin. This brings back the check of the format. */
int printf(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
