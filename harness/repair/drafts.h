/* Edits as they are first proposed: many, repeated, and not all valid C. */
#ifndef REPAIR_DRAFTS_H
#define REPAIR_DRAFTS_H

#include "c/c.h"

/* Parts two statements in a replacement. */
#define NEW_STATEMENT "\v"

typedef struct drafts {
    const parsed_file *code;
    const char *headers;
    size_t first, end; /* the tokens to make edits at */
    edit_list made;
} drafts;

/* Adds a splice, less whatever it leaves as it was. False if it is too long to
 * be small, or is not after the edit's other splice. */
bool draft_splice(const parsed_file *code, edit *change, size_t offset,
                  size_t end, const char *replacement);

/* Adds the splice that puts `replacement` for the tokens from `first` up to
 * `end`. A NEW_STATEMENT in it starts an indented line, or brings braces if the
 * tokens were the whole body of an if or a loop. */
bool draft_tokens(const parsed_file *code, edit *change, size_t first,
                  size_t end, const char *replacement);

/* Keeps the edit, unless there are too many already. A line left at 0 will be
 * that of the first splice. */
void drafts_add(drafts *to, edit change);

bool drafts_are_full(const drafts *made);

/* draft_tokens and drafts_add, for an edit of one splice. */
void drafts_replace(drafts *to, edit_kind kind, int cost, size_t first,
                    size_t end, const char *replacement);

/* The blanks before the first token on the line of this one. */
size_t indent_at(const parsed_file *code, size_t index);

#endif
