/* What the student's variables lead to: heap blocks, and the caller's objects.
 * A box keeps its number, its name and its type from one moment to the next. */
#ifndef DEBUGGER_TRACE_BOXES_H
#define DEBUGGER_TRACE_BOXES_H

#include "debugger/session.h"

#define MOST_BOXES 160
#define MOST_ITEMS 2048 /* of one box or array, that are looked at */

typedef struct {
    unsigned number;
    region_kind kind; /* REGION_HEAP, REGION_FREED or REGION_CALLERS */
    address start;
    size_t size;
    const layout *type;   /* of its items, or NULL */
    char name[NAME_SIZE]; /* of the first pointer that led to it */
    bool is_given;        /* a parameter of the outermost call did */
    bool is_first;        /* it was there at the first moment */
    bool is_listed;       /* it holds the items of a list */
    bool is_reached, was_reached, is_new;
} box;

/* `{0}` is empty. */
typedef struct {
    box items[MOST_BOXES];
    size_t length;
    unsigned numbered, moments;
} box_list;

/* Brings the list up to the present moment. `result` is what a call has just
 * returned, if its type is not NULL. */
void boxes_update(box_list *self, const session *run, place result);

/* The box that a pointer leads into, or NULL. */
const box *boxes_find(const box_list *self, memory *bytes, address pointer);

size_t box_item_count(const box *one);

/* Joined as C would have it: p.x, but p->x for *p, and (*p)[2]. */
short_string name_of_member(const char *whole, const char *name);
short_string name_of_item(const char *array, size_t index);

#endif
