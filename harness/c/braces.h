/* Where braces that do not pair up first disagree with the indentation. */
#ifndef C_BRACES_H
#define C_BRACES_H

#include "c/tokens.h"

typedef enum {
    BRACES_FINE,
    BRACES_UNCLOSED, /* the { of `opening` should have closed before `line` */
    BRACES_UNOPENED, /* the } of `line` lines up with `opening`, which has no {
                      */
    BRACES_NO_BODY,  /* the function's head that ends on `line` has no { */
    BRACES_EXTRA,    /* the } of `line` has nothing left to close */
    BRACES_EARLY,    /* the } of `line` ends a function whose code goes on */
    BRACES_TOO_FEW,  /* a } is missing, and the layout does not say where */
} brace_fault;

typedef struct {
    brace_fault fault;
    unsigned line, opening;
} brace_report;

brace_report check_braces(const char *chars, const token_list *tokens);

#endif
