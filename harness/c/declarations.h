/* The names that a source declares, from its tokens alone. Unlike the parser,
 * this needs no headers, and keeps going in code that is badly broken. */
#ifndef C_DECLARATIONS_H
#define C_DECLARATIONS_H

#include "c/tokens.h"

typedef struct {
    size_t first, at; /* the tokens that start it, and that name it */
    size_t scope_end; /* the last token that can see it */
    size_t body;      /* of a function that is defined here: its {, or 0 */
    /* Such as "const node*", "int[]", "static bool()", "type", "macro". */
    char type[64];
} declaration;

/* In the order of the source. Free `items` afterwards. */
typedef struct {
    declaration *items;
    size_t length;
} declaration_list;

declaration_list declarations_read(const token_list *tokens);

bool defines_function(const text *source, const char *name);

#endif
