/* Text for an 80-column terminal. */
#ifndef TUTOR_SCREEN_H
#define TUTOR_SCREEN_H

#include "base/base.h"

#define SCREEN_WIDTH 80

typedef enum { INK_PLAIN, INK_BOLD, INK_RED, INK_GREEN, INK_YELLOW } ink;

/* The escape sequence that selects `color`. It is "" unless standard output is
 * a terminal and NO_COLOR is unset or empty. */
const char *screen_ink(ink color);

/* The columns that the first `bytes` of a UTF-8 string take. */
size_t screen_columns(const char *string, size_t bytes);

/* The folder in which the command was typed, as a path from the top of the kit.
 * It is "" at the top itself. */
const char *screen_folder(void);

/* The path that leads from there to `name`, which is a path from the top. */
path screen_path(const char *name);

/* Breaks one line at blanks into lines of at most `width` columns. All but the
 * first are indented by `hang`. */
void wrap_line(const char *line, size_t width, size_t hang, string_list *lines);

/* Wraps each line of `words` to the screen, and adds at most `most` lines. The
 * last then ends in "..." if more was left out. */
void wrap_text(const char *words, size_t hang, size_t most, string_list *lines);

/* Prints lines[first] and those after it, with each path into a folder of the
 * kit put through screen_path. */
void print_lines(const string_list *lines, size_t first);

/* Prints a paragraph, wrapped to the screen. */
PRINTF_LIKE(1) void say(const char *format, ...);

#endif
