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
    FORM_WORD,     /* a vector */
    FORM_ARRAY,
    /* These have members. Only a course's printer gives the last four. */
    FORM_STRUCT,
    FORM_ATOM,   /* it is shown as one value, as a number is */
    FORM_HANDLE, /* its first member points at one item */
    FORM_LIST,   /* its first points at its items, and its second counts them */
    FORM_VIEW,   /* the same, but the items are another's */
} form;

#define MOST_MEMBERS 16

typedef struct layout layout;
typedef struct printer printer;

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
    const printer *shown_by; /* or NULL */
    layout *next;
};

/* The layout of an expression, which is not evaluated; or NULL. It is added to
 * the list `*known`, unless it is there already. */
const layout *layout_of(debugger *in, unsigned level, const char *expression,
                        layout **known);
void layouts_free(layout *known);

/* The member of a linked list's node that leads on, or else `member_count`. */
size_t layout_link(const layout *type);

/* Whether that member points at another struct of the same type. */
bool layout_is_link(const layout *type, size_t index);

bool layout_has_pointers(const layout *type);

#endif
