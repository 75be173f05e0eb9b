/* Finds the functions that a piece of a C header declares, however it is laid
 * out. Macros are not expanded. */
#ifndef COURSE_PROTOTYPES_H
#define COURSE_PROTOTYPES_H

#include <stdbool.h>
#include <stddef.h>

/* A piece of the header's own text. At the end its length is 0. */
typedef struct {
    const char *start;
    size_t length;
} header_token;

/* Set `at` to the header's text, and the rest to 0. */
typedef struct {
    const char *at;
    bool has_type;  /* whether this declaration has had a word yet */
    bool is_passed; /* whether the rest of it can declare no step's function */
} header_reader;

/* The next comment outside brackets, or the name of the next function that
 * is declared. Types, variables and static functions are passed over. */
header_token header_next(header_reader *from);

bool is_comment(header_token piece);

#endif
