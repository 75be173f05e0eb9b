/* How the types of the program under the debugger lie in memory. */
#ifndef DEBUGGER_LAYOUT_H
#define DEBUGGER_LAYOUT_H

#include "debugger/gdb.h"

typedef enum {
    FORM_OPAQUE, /* void, a union or a bit-field */
    FORM_SIGNED,
    FORM_UNSIGNED,
    FORM_BOOL,
    FORM_CHAR,
    FORM_FLOAT,
    FORM_POINTER,
    FORM_FUNCTION, /* a pointer to one */
    FORM_WORD,     /* a vector, such as cell_word */
    FORM_ARRAY,
    /* These have members. */
    FORM_STRUCT,
    FORM_CELL,
    FORM_PAIR,  /* value, count */
    FORM_LIST,  /* items, length, capacity */
    FORM_SLICE, /* items, length, item_size, equal */
} form;

#define MOST_MEMBERS 16

typedef struct layout layout;

typedef struct {
    char name[NAME_SIZE];
    size_t offset;
    const layout *type;
} member;

struct layout {
    form shape;
    char name[NAME_SIZE]; /* as it was declared, but for a leading const */
    size_t size;
    const layout *target; /* of a pointer, or the items of an array */
    member members[MOST_MEMBERS];
    size_t member_count;
    layout *next;
};

/* The layout of an expression, which is not evaluated; or NULL. It is added to
 * the list `*known`, unless it is there already. */
const layout *layout_of(debugger *in, unsigned level, const char *expression,
                        layout **known);
void layouts_free(layout *known);

/* What the items of a slice are taken to be, as the models choose them. */
const layout *layout_of_items(size_t item_size, const char *equal);
const layout *layout_of_cells(void);

#endif
