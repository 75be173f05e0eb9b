/* Names and their types, as far as the edits need them. */
#ifndef C_TYPES_H
#define C_TYPES_H

#include <stdbool.h>
#include <stddef.h>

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

#endif
