/* Finding the small edits of a source, likeliest first. */
#ifndef REPAIR_PROPOSALS_H
#define REPAIR_PROPOSALS_H

#include "c/c.h"

/* proposals.c: edits as they are first proposed: many, repeated, and not all
 * valid C. */

/* Parts two statements in a replacement. */
#define NEW_STATEMENT "\v"
#define THEN NEW_STATEMENT

/* In a replacement: a loop that sets each item of an array. */
#define CLEARED(array, length, value)                                          \
    "for (size_t at = 0; at < " length "; at++) " array "[at] = " value ";"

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

/* Edits that rewrite a few tokens. The tables are in *_rules.c. */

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

/* Proposes an edit for each match of each rule. */
void rules_apply(const rule *rules, proposals *to);

/* rearrange.c: edits that touch more than one place, which a rule cannot
 * express. */

/* Moves statements, adds braces, and removes stray semicolons. */
void rearrange_statements(proposals *to);

/* Swaps two names, or puts one for another, throughout a line. */
void rearrange_names(proposals *to);

/* repairs.c: repairs for compiler errors that a rule cannot express. */

/* A missing #include, an unclosed literal or comment, a # comment, and commas
 * for the semicolons of a for. */
void repair_tokens(proposals *to);

/* A missing or extra brace, which may be far from the error that it causes. */
void repair_braces(proposals *to);

/* Proposes what the compiler suggests for the first error. */
void propose_fix_its(const string_list *lines, proposals *to);

/* find.c: the small edits of a C source: each undoes one slip, and none writes
 * a missing piece of an algorithm.
 *
 * `source` may hold any bytes. `headers` is the text of the headers that it can
 * include, each after those that it needs; common standard headers are known.
 * The same arguments always give the same list, likeliest first, in which no
 * two edits give the same tokens. Edits that plainly cannot compile are left
 * out. The work is bounded: a very long source gets only its likelier edits,
 * and one beyond either limit below gets none. */

enum { EDITS_MOST_BYTES = 64 * 1024, EDITS_MOST_TOKENS = 5000 };

/* By cost, keeping the order of those that cost the same. */
void sort_edits(edit_list *list);

/* For a source that compiles. */
edit_list edits_find(const text *source, const char *headers);

/* For a source that does not: the edits that may repair the first error in
 * `messages`, which are GCC's or Clang's. With -fdiagnostics-parseable-fixits,
 * the compiler's own suggestions come first. Empty if no error has a line.
 *
 * A source with no #include "..." is offered the first such line of `headers`,
 * so begin them with the line that a source should have. */
edit_list edits_for_errors(const text *source, const char *headers,
                           const char *messages);

#endif
