/* A rough reading of a C file: its expressions, statements, names and types.
 *
 * It never gives up, and it lets pass what it does not understand. It counts
 * what a compiler would refuse and what a reviewer would query, so that an edit
 * can be judged by reading the edited text. */
#ifndef C_PROGRAM_H
#define C_PROGRAM_H

#include "c/tokens.h"
#include "c/types.h"

typedef enum {
    /* What an expression is. IS_PLACE: an lvalue. IS_ACTIVE: has an effect. */
    IS_EXPRESSION,
    IS_VARIABLE,
    IS_LITERAL,
    IS_MEMBER,
    IS_ELEMENT,
    IS_CALL,
    IS_CAST,
    IS_BINARY,
    IS_ASSIGNMENT,
    IS_GROUP,
    IS_TEST,
    IS_PLACE,
    IS_ACTIVE,
    /* What it yields. */
    IS_INT,
    IS_SIGNED,
    IS_BOOL,
    IS_CHAR,
    IS_POINTER,
    IS_RECORD,
    IS_BITS,
    /* Where it stands. IS_WHOLE: it is a value, index or argument, not part of
     * one. IS_TERM: it needs no brackets to be an operand. */
    IS_LEFT,
    IS_RIGHT,
    IS_TARGET,
    IS_VALUE,
    IS_ITEM,
    IS_ARGUMENT,
    IS_INDEX,
    IS_CONDITION,
    IS_RETURNED,
    IS_DISCARDED,
    IS_BASE,
    IS_WHOLE,
    IS_TERM,
    IS_GROUPED,
    /* The parts of a declaration. */
    IS_TYPE,
    IS_DECLARATOR,
    IS_SHADOWING,
    /* Statements. IS_DEAD_END: the next statement cannot follow this one. */
    IS_STATEMENT,
    IS_SIMPLE,
    IS_DECLARATION,
    IS_JUMP,
    IS_IF,
    IS_LOOP,
    IS_BLOCK,
    IS_BODY,
    IS_LAST,
    IS_OUTERMOST,
    IS_DEAD_END,
    TRAIT_COUNT
} trait;

typedef struct node {
    size_t first, end; /* its tokens, without `end` */
    bool is[TRAIT_COUNT];
    c_type type;
    int axis;                /* as name_axis */
    c_symbol *root;          /* the variable that it is a part of */
    const struct node *next; /* another that starts at the same token */
} node;

/* What is known at one token. */
typedef struct {
    const node *nodes;     /* those that start here, the longest first */
    c_symbol *scope;       /* the names in sight, the latest first */
    const c_symbol *named; /* what this token names or declares */
} token_facts;

typedef struct {
    int errors;    /* what would not compile; bad syntax counts for more */
    int suspicion; /* what compiles but looks wrong, in the units of a cost */
} complaints;

/* A declaration, function or directive at file scope. */
typedef struct {
    size_t first, end;
    size_t body; /* a function's opening brace; otherwise 0 */
    complaints before;
} file_item;

typedef struct {
    const char *chars;
    size_t length;
    token_list tokens;
    token_facts *facts; /* one for each token */
    file_item *items;   /* and an empty one after the last */
    node *nodes;
    c_symbol *symbols;
    size_t item_count, node_count, symbol_count;
    c_symbol *scope; /* at the end of the file */
    complaints found;
} parsed_file;

/* Reads code that can see the names in `scope`, which it leaves unchanged.
 * `chars` and `scope` must outlive the result. */
parsed_file program_read(const char *chars, size_t length, c_symbol *scope);
void program_free(parsed_file *owned);

/* Whether `name` was declared in this very text. */
bool program_declares(const parsed_file *code, const c_symbol *name);

/* The item that holds the byte at `offset`, or else the one before it. */
const file_item *program_item_at(const parsed_file *code, size_t offset);

/* The longest node with that trait that starts at a token, or NULL. */
const node *program_node_at(const parsed_file *code, size_t first,
                            trait wanted);

/* The offset just after a token. */
size_t program_end_of(const parsed_file *code, size_t index);

/* Adds the source of the tokens from `first` up to `end`. */
void program_quote(const parsed_file *code, size_t first, size_t end, text *to);

#endif
