/* Edits that rewrite a few tokens. The tables are in *_rules.c. */
#ifndef REPAIR_RULES_H
#define REPAIR_RULES_H

#include "repair/proposals.h"

/* A pattern is blank-separated words. Each stands for one token, except:
 *
 *   $int, $left:int:-literal   a piece of code with all these traits, and not
 *                              those after a minus (rewrite.c has the names)
 *   $compare, $name, ...       any one token of that class
 *   @ ... @                    only this part is replaced, not all that matched
 *
 * A replacement is text, in which:
 *
 *   $1, $2, ...            is what the first, second, ... $ matched
 *   $like, $failure, ...   is each choice of that name in turn (choices.h)
 *   " or "                 parts alternatives, the likeliest first
 *
 * A rule need not mind types: what would not compile is dropped later. */
typedef struct {
    edit_kind kind;
    int cost;
    const char *pattern, *replacement;
} rule;

/* Each ends with a NULL pattern. */
extern const rule slip_rules[];        /* for any code */
extern const rule error_rules[];       /* at a compiler's error */
extern const rule declaration_rules[]; /* at it, or earlier in its function */

/* Proposals an edit for each match of each rule. */
void rules_apply(const rule *rules, proposals *to);

#endif
