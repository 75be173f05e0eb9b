/* What every part of the grader uses.
 *
 * A command that cannot go on ends there and then, with the cause. OUT allows
 * that at any moment, as each file is put in place whole and the next run
 * carries on. A student's worker ends in the same way, and its cause becomes
 * that student's fault. */
#ifndef GRADER_COMMON_H
#define GRADER_COMMON_H

#include "base/base.h"

/* The causes so far. Lend it to a function that takes a `text *error`. */
extern text failure;

/* Unless it is NULL, the cause goes here in place of being printed. */
extern short_string *shared_cause;

/* Unless `holds`, prints `failure` and ends the process. */
void must(bool holds);

/* Adds a cause, and does the same. */
PRINTF_LIKE(1) _Noreturn void die(const char *format, ...);

/* The same for "Cannot ACTION NAME: ", and what errno says. */
void must_be_able(bool succeeded, const char *action, const char *name);

/* Has those remove a temporary file or folder of this process. */
void remove_on_failure(const char *name);

/* A draft, for a file too large to hold in memory. */
FILE *output_open(draft *file, const char *name);
void output_close(draft *file);

/* Writes the file, and frees `contents`. */
void output_text(const char *name, text *contents);

/* `string` as one line that is safe to print. */
short_string one_line(const char *string);

/* These are for arguments, as STRING is. */
#define LINE(string) (one_line(string).chars)
#define MARKUP(string) (markup_of(string).chars)

/* What lies from `start` up to `end`, without the blanks around it. */
short_string trimmed_span(const char *start, const char *end);

/* The archive grows in `into`. `ending` is one such as ".zip" or ".tar.gz". */
struct archive *packing_open(text *into, const char *ending);

/* Frees `contents`. A script is marked as a program. */
void packing_add(struct archive *to, const char *name, text *contents);
void packing_close(struct archive *packed);

#endif
