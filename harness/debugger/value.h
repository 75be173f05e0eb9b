/* The values in a stopped program. */
#ifndef DEBUGGER_VALUE_H
#define DEBUGGER_VALUE_H

#include "debugger/gdb.h"

/* layout.c: how the types of the program under the debugger lie in memory. */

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

/* memory.c: the memory of the stopped program, and what each address belongs
 * to. Blocks are found in AddressSanitizer's own record of them; without it,
 * all memory but the student's variables is "the caller's". */

/* Something in memory. */
typedef struct {
    address at;
    const layout *type;
} place;

typedef struct {
    char name[NAME_SIZE];
    size_t id; /* of its declaration */
    place is;
    bool is_unset; /* whatever its bytes say */
} variable;

typedef enum {
    REGION_NULL,
    REGION_WILD,
    REGION_VARIABLE,
    REGION_HEAP,
    REGION_FREED,
    REGION_DEAD, /* a local variable that is no more */
    REGION_CALLERS,
} region_kind;

typedef struct {
    region_kind kind;
    address start;
    size_t size; /* 0 if it is not known; of a freed block, roughly */
    const variable *owner;
} region;

typedef struct memory memory;

memory *memory_open(debugger *in);
void memory_close(memory *owned);

/* Whether it can tell the heap from the rest. */
bool memory_has_blocks(const memory *self);

/* Forgets all that it has read, and the variables: the program has run on. */
void memory_forget(memory *self);

/* `known` must stay where it is until memory_forget. */
void memory_add_variable(memory *self, const variable *known);

bool memory_read(memory *self, address from, void *to, size_t size);

/* An unsigned number of up to 8 bytes, or 0 if it cannot be read. */
uint64_t memory_number(memory *self, address from, size_t size);

/* Gives a function's result an address, until memory_forget. Or returns 0. */
address memory_hold_result(memory *self, const char *result, size_t size);

/* A pointer just outside a block or variable counts as its own. */
region memory_region(memory *self, address pointer);

/* Whether the program itself could read all of it without a fault. */
bool memory_is_valid(memory *self, place what);

/* Whether every byte of it is `fill`. */
bool memory_is_filled(memory *self, place what, uint64_t fill);

/* Whether a number, pointer or word still holds what fresh memory is filled
 * with; or whether all the parts of anything else do. */
bool memory_is_unset(memory *self, place what);

/* The name of the function at `code`, or "". */
const char *memory_function(memory *self, address code);

static inline place member_of(place whole, size_t index) {
    const member *const part = &whole.type->members[index];
    return (place){whole.at + part->offset, part->type};
}

static inline place item_of(place first, size_t index) {
    return (place){first.at + index * first.type->size, first.type};
}

/* value.c: values, written as the reports write them and with no address in
 * them. */

#define UNSET_MARK "?"

typedef struct {
    memory *bytes;
    /* If the call was given a FORM_VIEW, any void pointer is taken to point at
     * an item like those, whose type is NULL if it is not known. */
    bool has_view;
    const layout *item_type;
} viewer;

/* Takes note of a parameter of the outermost call. */
void viewer_see_parameter(viewer *self, place parameter);

/* Adds about `room` bytes at most. A list that is cut short ends in "...]". */
void value_write(const viewer *self, place what, size_t room, text *to);

/* The same for `count` items that lie side by side. Chars make a string. */
void value_write_items(const viewer *self, place first, size_t count,
                       size_t room, text *to);

/* For a printer: as value_write, until `to` is about `end` bytes long. */
void value_write_until(const viewer *self, place what, size_t end, text *to);

/* Whether the items of a list or a view can be read. If so, the second writes
 * them. */
bool value_has_items(const viewer *self, place list);
bool value_write_list(const viewer *self, place list, size_t end, text *to);

/* The bits of a number or a pointer. */
uint64_t value_number(const viewer *self, place what);

/* Whether it has a type, may be read, and has all of its members set. */
bool value_is_sound(const viewer *self, place what);

/* What a pointer points at. The type is NULL if it is not known. */
place value_target(const viewer *self, place pointer);

/* The same for the first member of a handle, a list or a view. */
place value_contents(const viewer *self, place holder);

/* The member that says how many items a list or a view has. */
size_t value_length(const viewer *self, place holder);

/* How many items lie from `first` to the end of its block or variable; 1 if the
 * end is not known, and 0 if `first` may not be read. */
size_t value_items_from(const viewer *self, place first);

#endif
