/* The printing functions that steps get (see watched.h). Once the
 * allowance is spent they return at once, so that a printf in an inner loop
 * cannot make a right answer run out of time. */
#ifndef RUNTIME_PRINTS_H
#define RUNTIME_PRINTS_H

#include "base/base.h"

#include <stdarg.h>
#include <stdio.h>

/* Sends stdout and stderr, unbuffered, to descriptor 1. That leaves descriptor
 * 2 to the checkers. */
void prints_start(void);

/* While a request has a call in focus, nothing is printed until this. */
void prints_allow(void);

PRINTF_LIKE(1) int watched_printf(const char *format, ...);
PRINTF_LIKE(2) int watched_fprintf(FILE *to, const char *format, ...);
__attribute__((format(printf, 1, 0))) int watched_vprintf(const char *format,
                                                          va_list arguments);
__attribute__((format(printf, 2, 0))) int
watched_vfprintf(FILE *to, const char *format, va_list arguments);
int watched_puts(const char *line);
int watched_fputs(const char *string, FILE *to);
int watched_putchar(int character);
int watched_putc(int character, FILE *to);
int watched_fputc(int character, FILE *to);
size_t watched_fwrite(const void *items, size_t size, size_t count, FILE *to);

#endif
