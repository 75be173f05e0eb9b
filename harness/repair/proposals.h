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
    edit next;      /* the splices so far */
    bool is_spoilt; /* by one that is too long, out of order or one too many */
} proposals;

/* Adds a splice to the next edit, less whatever it leaves as it was. */
void splice_bytes(proposals *to, size_t offset, size_t end,
                  const char *replacement);

/* The same for the tokens from `first` up to `end`. A NEW_STATEMENT starts an
 * indented line, or brings braces if they were the body of an if or a loop. */
void splice_tokens(proposals *to, size_t first, size_t end,
                   const char *replacement);

/* Ends the edit, and keeps it unless it is empty or spoilt, or there are too
 * many. A line of 0 stands for that of the first splice. */
void propose(proposals *to, edit_kind kind, int cost, unsigned line);

bool proposals_are_full(const proposals *made);

/* The blanks that start the line of this token: how many, and as a new line. */
size_t indent_at(const parsed_file *code, size_t index);
short_string line_break_before(const parsed_file *code, size_t index);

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
 * express. It moves statements, adds braces, removes stray semicolons, and puts
 * one name for another throughout a line. */
void rearrange(proposals *to);

/* repairs.c: what a rule cannot do for an error: the compiler's own suggestion,
 * a missing #include, an unclosed literal or comment, a # comment, commas in a
 * for, and a missing or extra brace, which may be far from the error. */
void propose_repairs(const string_list *messages, proposals *to);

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

/* `messages` are "" for a source that compiles. Otherwise they are GCC's or
 * Clang's, and the edits are those that may repair the first error; none, if no
 * error has a line. With -fdiagnostics-parseable-fixits, the compiler's own
 * suggestions come first. A source with no #include "..." is offered the first
 * such line of `headers`, so begin them with the line that it should have. */
edit_list edits_find(const text *source, const char *headers,
                     const char *messages);

#endif
