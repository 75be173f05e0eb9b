#include "runtime/watch.h"

static long allowance = 2000;
static bool is_allowed;

__attribute__((noinline)) void call_in_focus(void) {
    is_allowed = true;
}

static bool is_muted(const FILE *to) {
    return to == stdout && (allowance <= 0 || settings->batch.first > 0 ||
                            (settings->focus > 0 && !is_allowed));
}

int watched_vfprintf(FILE *to, const char *format, va_list arguments) {
    if (is_muted(to)) {
        return 1;
    }
    const int length = vfprintf(to, format, arguments);
    allowance -= to == stdout ? length + 1 : 0;
    return length;
}

int watched_vprintf(const char *format, va_list arguments) {
    return watched_vfprintf(stdout, format, arguments);
}

int watched_printf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = watched_vfprintf(stdout, format, arguments);
    va_end(arguments);
    return length;
}

int watched_fprintf(FILE *to, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = watched_vfprintf(to, format, arguments);
    va_end(arguments);
    return length;
}

int watched_puts(const char *line) {
    return watched_printf("%s\n", line);
}

int watched_fputs(const char *string, FILE *to) {
    return watched_fprintf(to, "%s", string);
}

int watched_fputc(int character, FILE *to) {
    return watched_fprintf(to, "%c", character) < 0 ? EOF
                                                    : (unsigned char)character;
}

int watched_putc(int character, FILE *to) {
    return watched_fputc(character, to);
}

int watched_putchar(int character) {
    return watched_fputc(character, stdout);
}

size_t watched_fwrite(const void *items, size_t size, size_t count, FILE *to) {
    if (is_muted(to)) {
        return count;
    }
    allowance -= to == stdout ? (long)(size * count) : 0;
    return fwrite(items, size, count, to);
}
