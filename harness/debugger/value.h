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

/* The member of a linked list's node that leads on, or else `member_count`. */
size_t layout_link(const layout *type);

/* Whether that member points at another struct of the same type. */
bool layout_is_link(const layout *type, size_t index);

bool layout_has_pointers(const layout *type);

static inline bool layout_is_integer(const layout *type) {
    return type->shape == FORM_SIGNED || type->shape == FORM_UNSIGNED;
}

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
    size_t id;      /* of its declaration */
    unsigned owner; /* the serial of its call, or 0 */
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

typedef struct {
    gdb *in;
    layout *layouts;
    variable *variables; /* in sight of any call, the oldest first */
    size_t variable_count;
    /* If the call was given a FORM_VIEW, any void pointer is taken to point at
     * an item like those, whose type is NULL if it is not known. */
    bool has_view;
    const layout *item_type;
    uint64_t shadow, local_fill, stack; /* as the runtime and gdb give them */
    struct memory_cache *cache;
} viewer;

/* It takes over `in`, and closes it in the end. */
viewer *viewer_open(gdb *in);
void viewer_close(viewer *owned);

/* The layout of an expression, which is not evaluated; or NULL. */
const layout *layout_of(viewer *self, unsigned level, const char *expression);

/* Forgets all that it has read: the program has run on. */
void memory_forget(viewer *self);

bool memory_read(viewer *self, address from, void *to, size_t size);

/* Gives a place to one of gdb's own values, such as a function's result, until
 * the next call. Its type is NULL if that fails. */
place memory_hold(viewer *self, const char *value);

/* A pointer that is this near to a block or a variable counts as its own. */
#define MARGIN_BYTES 64
region memory_region(viewer *self, address pointer);

/* Whether the program itself could read all of it without a fault. */
bool memory_is_valid(viewer *self, place what);

#define HEAP_FILL 0xbe /* what ASan puts in a fresh block */

/* Whether every byte of it is `fill`. */
bool memory_is_filled(viewer *self, place what, uint64_t fill);

/* Whether a number, pointer or word still holds what fresh memory is filled
 * with; or whether all the parts of anything else do. */
bool memory_is_unset(viewer *self, place what);

/* The name of the function at `code`, or "". */
const char *memory_function(viewer *self, address code);

static inline place member_of(place whole, size_t index) {
    const member *const part = &whole.type->members[index];
    return (place){whole.at + part->offset, part->type};
}

static inline place item_of(place first, size_t index) {
    return (place){first.at + index * first.type->size, first.type};
}

static inline layout layout_array(const layout *items, size_t count) {
    return (layout){FORM_ARRAY, .size = count * items->size, .target = items};
}

/* The parts of an array are its items, and those of a struct its members. */
static inline size_t part_count(const layout *type) {
    return type->shape == FORM_ARRAY ? type->size / type->target->size
                                     : type->member_count;
}

static inline place part_of(place whole, size_t index) {
    return whole.type->shape == FORM_ARRAY
               ? item_of((place){whole.at, whole.type->target}, index)
               : member_of(whole, index);
}

/* value.c: values, as the reports write them and with no address in them. */

/* Takes note of a parameter of the outermost call. */
void viewer_see_parameter(viewer *self, place parameter);

/* Writes until `to` is about `end` bytes long. A list that is cut short ends in
 * "...]", and ? stands for what was never set. */
void value_write_until(viewer *self, place what, size_t end, text *to);

/* The same as a string, of about `room` bytes at most. */
short_string value_words(viewer *self, place what, size_t room);

/* Whether the items of a list or a view can be read. If so, the second writes
 * them. */
bool value_has_items(viewer *self, place list);
bool value_write_list(viewer *self, place list, size_t end, text *to);

/* The bits of a number or a pointer, or 0 if it cannot be read. */
uint64_t value_number(viewer *self, place what);

/* Whether it has a type, may be read, and has all of its members set. */
bool value_is_sound(viewer *self, place what);

/* What a pointer points at, or the first member of a handle, a list or a view.
 * The type is NULL if it is not known. */
place value_target(viewer *self, place holder);

/* How many items one of those has: 1, unless it is a list or a view. */
size_t value_length(viewer *self, place holder);

/* A part's name, as C would have it: a[2] or p.x, but p->x for *p. */
short_string name_of_part(const char *whole, const layout *type, size_t index);

/* How many items lie from `first` to the end of its block or variable; 1 if the
 * end is not known, and 0 if `first` may not be read. */
size_t value_items_from(viewer *self, place first);

#endif
