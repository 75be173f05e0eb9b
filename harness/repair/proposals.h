/* Edits as they are first proposed: many, repeated, and not all valid C. */
#ifndef REPAIR_PROPOSALS_H
#define REPAIR_PROPOSALS_H

#include "c/c.h"

/* Parts two statements in a replacement. */
#define NEW_STATEMENT "\v"

typedef struct proposals {
    const parsed_file *code;
    const char *headers;
    size_t first, end; /* the tokens to make edits at */
    edit_list made;
} proposals;

/* Adds a splice, less whatever it leaves as it was. False if it is too long to
 * be small, or is not after the edit's other splice. */
bool propose_splice(const parsed_file *code, edit *change, size_t offset,
                    size_t end, const char *replacement);

/* Adds the splice that puts `replacement` for the tokens from `first` up to
 * `end`. A NEW_STATEMENT in it starts an indented line, or brings braces if the
 * tokens were the whole body of an if or a loop. */
bool propose_tokens(const parsed_file *code, edit *change, size_t first,
                    size_t end, const char *replacement);

/* Keeps the edit, unless there are too many already. A line left at 0 will be
 * that of the first splice. */
void proposals_add(proposals *to, edit change);

bool proposals_are_full(const proposals *made);

/* propose_tokens and proposals_add, for an edit of one splice. */
void proposals_replace(proposals *to, edit_kind kind, int cost, size_t first,
                       size_t end, const char *replacement);

/* The blanks before the first token on the line of this one. */
size_t indent_at(const parsed_file *code, size_t index);

#endif
