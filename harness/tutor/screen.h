/* Text for an 80-column terminal. */
#ifndef TUTOR_SCREEN_H
#define TUTOR_SCREEN_H

#include "base/text.h"

#define SCREEN_WIDTH 80

typedef enum { INK_PLAIN, INK_BOLD, INK_RED, INK_GREEN, INK_YELLOW } ink;

/* The escape sequence that selects `color`. It is "" unless standard output is
 * a terminal and NO_COLOR is unset or empty. */
const char *screen_ink(ink color);

/* The columns that the first `bytes` of a UTF-8 string take. */
size_t screen_columns(const char *string, size_t bytes);

/* Breaks one line at blanks into lines of at most `width` columns. All but the
 * first are indented by `hang`. */
void wrap_line(const char *line, size_t width, size_t hang, string_list *lines);

/* Wraps each line of `words` to the screen, and adds at most `most` lines. The
 * last then ends in "..." if more was left out. */
void wrap_text(const char *words, size_t hang, size_t most, string_list *lines);

/* Prints lines[first] and those after it. */
void print_lines(const string_list *lines, size_t first);

/* Prints a paragraph, wrapped to the screen. */
PRINTF_LIKE(1) void say(const char *format, ...);

#endif
