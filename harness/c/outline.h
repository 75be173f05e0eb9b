/* The functions that a header declares, however it is laid out, and the
 * comments between them. Macros are not expanded. */
#ifndef C_OUTLINE_H
#define C_OUTLINE_H

#include "c/tokens.h"

/* A comment outside brackets, or the name of a function that is not static. */
typedef struct {
    const char *start; /* in the header's own text */
    size_t length;
    size_t name; /* its token; 0 for a comment */
    size_t
        first; /* the token that starts a plain TYPE name(...); otherwise 0 */
} outline_item;

typedef struct {
    token_list tokens;
    outline_item *items;
    size_t length;
} outline;

/* `header` must outlive the result. */
outline outline_read(const text *header);
void outline_free(outline *owned);

/* The function of that name, or NULL. */
const outline_item *outline_find(const outline *in, const char *name);

#endif
