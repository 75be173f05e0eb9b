/* The options of every program that make runs: NAME=value words, named as
 * make's own variables are. harness/make/options.mk writes them. */
#ifndef BASE_OPTIONS_H
#define BASE_OPTIONS_H

#include "base/files.h"

#include <stdint.h>

/* The value of the first NAME=value in `argv`, which ends in NULL. If there is
 * none, or it is empty, `otherwise`. */
const char *option(char *const *argv, const char *name, const char *otherwise);

/* The same for a file or folder, by path_as_typed. NULL comes back as "". */
path option_path(char *const *argv, const char *name, const char *otherwise);

/* Reads the whole number that the option `name` was given as `value`. */
bool option_number(const char *name, const char *value, uint64_t *number,
                   text *error);

/* Whether `word` is NAME=value, and so no other kind of argument. */
bool is_option(const char *word);

/* `value` as one word of a command that someone is told to type. It is quoted
 * only if a shell would otherwise change it. */
short_string shell_quoted(const char *value);

#endif
