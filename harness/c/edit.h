/* One small change to a C source, as plain data. */
#ifndef C_EDIT_H
#define C_EDIT_H

#include "base/base.h"

/* What the edit does, which is the opposite of the slip. */
typedef enum {
    EDIT_OPERATOR,
    EDIT_KEYWORD, /* also true and false, const and static */
    EDIT_NUMBER,
    EDIT_CHARACTER, /* also in a string */
    EDIT_TYPE,
    EDIT_CAST,
    EDIT_SIZE, /* of an allocation */
    EDIT_VARIABLE,
    EDIT_MEMBER,
    EDIT_FUNCTION,
    EDIT_SPELLING,
    EDIT_NAMES, /* two names confused more than once in a line */
    EDIT_ORDER, /* of operands, arguments or initialisers */
    EDIT_NEGATION,
    EDIT_POINTER, /* &, *, . or -> */
    EDIT_OFF_BY_ONE,
    EDIT_ADD_OPERAND,
    EDIT_DROP_OPERAND,
    EDIT_ADD_CONDITION,
    EDIT_DROP_CONDITION,
    EDIT_BRACKETS,
    EDIT_BRACES,
    EDIT_PUNCTUATION,
    EDIT_INITIALIZER,
    EDIT_INCLUDE,
    EDIT_FIX_IT, /* the compiler's own suggestion */
    EDIT_DELETE,
    EDIT_MOVE,
    EDIT_ADD_JUMP, /* return, break or continue */
    EDIT_ADD_FREE,
    EDIT_ADD_UPDATE, /* an increment, or another short assignment */
    EDIT_ADD_TERMINATOR,
    EDIT_ADD_CHECK, /* of a result */
    EDIT_REWRITE,   /* of a whole statement */
    EDIT_ADD_CODE,  /* likewise */
    EDIT_KIND_COUNT
} edit_kind;

/* The `length` bytes at `offset` give way to `replacement`. */
typedef struct {
    size_t offset, length;
    char replacement[240];
} edit_splice;

typedef struct {
    edit_kind kind;
    /* Lower is likelier, whatever the kind: below 30 is a classic slip or
     * repairs something that looks wrong, and above 80 is far-fetched. */
    int cost;
    unsigned line; /* from 1; for an insertion, the line next to it */
    /* Made in a right answer, it is a slip that a person might make. */
    bool is_plausible_slip;
    size_t order; /* among those that cost the same */
    size_t splice_count;
    edit_splice splices[2]; /* in order, and apart */
} edit;

/* `{0}` is empty. */
typedef struct {
    edit *items;
    size_t length, capacity;
} edit_list;

void edits_add(edit_list *to, const edit *change);
void edits_free(edit_list *owned);

/* The source with the change made. `source` is the text it was found in. */
text edit_apply(const text *source, const edit *change);

/* Adds the bytes from `start` up to `end`, which take in every splice, with
 * the change made. */
void edit_apply_within(const char *chars, size_t start, size_t end,
                       const edit *change, text *to);

/* The number of the line that holds `offset`, and the offset of its start. */
unsigned line_number_at(const char *chars, size_t offset);
size_t line_start_at(const char *chars, size_t offset);

/* The offset at which that line starts; the end, if there are too few. */
size_t line_offset(const text *source, unsigned number);

#endif
