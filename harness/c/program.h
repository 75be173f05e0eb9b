/* A rough reading of a C file: its expressions, statements, names and types.
 *
 * It never gives up, and it lets pass what it does not understand. It counts
 * what a compiler would refuse and what a reviewer would query, so that an edit
 * can be judged by reading the edited text. */
#ifndef C_PROGRAM_H
#define C_PROGRAM_H

#include "c/tokens.h"

/* types.c: names and their types, as far as the edits need them. */

typedef struct c_symbol c_symbol;

typedef enum {
    BASE_UNKNOWN, /* goes with anything */
    BASE_VOID,
    BASE_BOOL,
    BASE_INTEGER,
    BASE_FLOAT,
    BASE_VECTOR,
    BASE_RECORD,
    BASE_FUNCTION
} base_type;

typedef struct {
    base_type base;
    unsigned bytes, pointers; /* An array counts as a pointer. */
    unsigned consts, arrays;  /* bit 0: the object; bit 1: its target; ... */
    bool is_unsigned;
    const c_symbol *shape; /* a record's tag, or a function's signature */
} c_type;

typedef enum {
    SYMBOL_VARIABLE,
    SYMBOL_FUNCTION,
    SYMBOL_TYPEDEF,
    SYMBOL_CONSTANT,
    SYMBOL_MACRO,
    SYMBOL_TAG,
    SYMBOL_MEMBER,
    SYMBOL_SIGNATURE /* Its type is the result, and its parts the parameters. */
} symbol_kind;

struct c_symbol {
    symbol_kind kind;
    const char *name; /* "" if it has none */
    c_type type;
    size_t at;              /* the token of its name, or where that would be */
    c_symbol *outer;        /* the name declared before it; a member's tag */
    c_symbol *parts, *next; /* members or parameters, in order */
    int depth;              /* of blocks; 0 at file scope */
    bool is_parameter, is_defined, is_variadic;
    bool is_read, starts_constant; /* These three are kept for locals only. */
    size_t changed_at;
};

/* The innermost tag, or the innermost other name, that is spelt so; or NULL. */
c_symbol *scope_find(c_symbol *scope, const char *name, bool is_tag);

/* A record's member, or NULL. */
const c_symbol *type_member(c_type record, const char *name);

c_type type_pointer_to(c_type target);
c_type type_target(c_type pointer);

/* Whether it is that base itself, not a pointer to it. */
bool type_is(c_type one, base_type base);
bool type_is_number(c_type one);
bool type_is_scalar(c_type one);

/* Equal, apart from const. */
bool types_match(c_type a, c_type b);

/* Whether a `from` can be assigned to a `to` without a cast. */
bool type_accepts(c_type to, c_type from);

/* 1 for names such as dx, width and col; 2 for dy, height and row; else 0. */
int name_axis(const char *name);

/* How many letters must be added, dropped, changed or swapped; case aside. */
int name_distance(const char *a, const char *b);

/* Whether `typed` is near enough to `name`, or to a part of it, to mean it. */
bool may_mean(const char *typed, const char *name);

/* program.c */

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
    uint64_t key;          /* for whoever compares two files */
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

/* library.c: what a file knows before its first line: the caller's headers, and
 * the parts of the standard library that it or they include. */

typedef struct {
    text source;
    parsed_file code;
} known_names;

known_names library_read(const char *source, const char *headers);
void library_free(known_names *owned);

/* Adds the #include line of each standard header that declares one of the
 * unknown `names`, and the first #include "..." of `headers` if `source` has
 * no such line. */
void library_missing_includes(const char *source, const char *headers,
                              const string_list *names, string_list *lines);

#endif
