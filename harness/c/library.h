/* What a file knows before its first line: the caller's headers, and the parts
 * of the standard library that it or they include. */
#ifndef C_LIBRARY_H
#define C_LIBRARY_H

#include "c/program.h"

typedef struct {
    text source;
    parsed_file code;
} known_names;

known_names library_read(const char *source, const char *headers);
void library_free(known_names *owned);

/* Adds the #include line of each standard header that declares one of the
 * unknown `names`, and the first #include "..." of `headers` if `source` has
 * no such line. */
void library_missing_includes(const char *source, const char *headers,
                              const string_list *names, string_list *lines);

#endif
