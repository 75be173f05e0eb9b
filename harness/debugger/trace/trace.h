/* Records one call, moment by moment, in words and for a page of pictures. */
#ifndef DEBUGGER_TRACE_TRACE_H
#define DEBUGGER_TRACE_TRACE_H

#include "debugger/gather.h"
#include "debugger/session.h"

/* boxes.c: what the student's variables lead to: heap blocks, and the caller's
 * objects. A box keeps its number, its name and its type from one moment to the
 * next. */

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

/* changes.c: what has changed since the moment before, in words. */

typedef struct {
    char name[NAME_SIZE]; /* "*out" */
    char words[200];      /* "*out = [(0,0)]" */
    unsigned owner; /* the serial of the call whose variable it is, or 0 */
    bool is_whole;  /* it is all of a list or a string */
} value_change;

#define MOST_CHANGES 8

typedef struct {
    value_change items[MOST_CHANGES];
    size_t length;
} change_list;

/* Takes the place of any change with the same name. If there is no room, the
 * oldest goes. */
void changes_add(change_list *to, const value_change *latest);

/* What each value was at the last moment. */
typedef struct watchlist watchlist;

watchlist *watchlist_open(void);
void watchlist_close(watchlist *owned);

/* The variables of a call that has only just begun do not count as changed. */
change_list watchlist_update(watchlist *self, const session *run,
                             const box_list *boxes, bool is_new_call);

/* wording.c: how a trace tells of a value. */

/* A parameter or a result: for a pointer, & and what it points at. */
void write_argument(const viewer *view, place what, size_t room, text *to);

/* What follows the name of something that has changed, such as " = 3" or " is
 * dangling". `count` is 0 for one value, or else the number of items in a row.
 */
void write_change(const viewer *view, const box_list *boxes, place what,
                  size_t count, text *to);

/* picture.c: calls and boxes as JSON, for page.js to draw.
 *
 * A value is an object with its `offset` in its variable or box, and one of:
 *   text      with `fault` if it is a pointer that must not be followed
 *   unset
 *   to, at    a pointer: the id of a variable or box, and an offset in that
 *   members   [[name, value], ...]; and for a list whose items can be plotted,
 *   grid      [[x, y, count or null], ...], the coordinates as strings
 *   items     [[first index, last index, value], ...], and how many `more`
 *   chars     their codes, with -1 for one that was never set, and `more`
 *   lanes     of a vector, in hexadecimal */

typedef struct {
    const session *run;
    const box_list *boxes;
} scene;

void picture_add_value(const scene *now, place what, text *to);

/* An array of {id, name, type, value}. `serial` is 0 for the globals. */
void picture_add_variables(const scene *now, const variable *list, size_t count,
                           unsigned serial, text *to);

/* {id, kind, name, type, size, value}. */
void picture_add_box(const scene *now, const box *one, text *to);

/* A JSON string that is also safe inside a script element. */
void json_add_string(text *to, const char *string);

/* recording.c: one call of a step, moment by moment. */

typedef enum {
    MOMENT_CALL,   /* a call is about to run its first line */
    MOMENT_LINE,   /* or a later one */
    MOMENT_RETURN, /* it has just returned */
    MOMENT_STOP,   /* the run went no further */
} moment_kind;

typedef struct {
    moment_kind kind;
    size_t depth;    /* of that call, from 0 */
    unsigned serial; /* of that call */
    unsigned line;
    char function[NAME_SIZE];
    char words[320];     /* the call with its arguments, or the result */
    change_list changes; /* since the moment before */
    bool follows_gap;    /* the moments between were not recorded */
    size_t printed;      /* bytes, so far */
    text picture;        /* members of a JSON object: see page.js */
} memory_picture;

typedef struct {
    memory_picture *moments;
    size_t length;
    string_list pieces; /* JSON that the pictures share, by index */
    text prints;
    run_event ending; /* EVENT_TICK if it was still running */
    seen_line loop;   /* the one that it was caught in, if that is known */
} recording;

/* Follows the first call that the session makes in its file. A long one is
 * followed for a while, and then left to run to its end. `expected` is what the
 * judge found. Free the result. */
recording record(session *run, problem expected);
void recording_free(recording *owned);

/* page.c: a recording as one page that needs no other file and no network. */

typedef struct {
    const char *title;   /* the student's file */
    const char *subject; /* which call this is */
    const char *facts;   /* what the judge found, in lines; or "" */
    const char *ending;
} page_words;

/* Returns false, with errno set, if a file cannot be read or written. */
bool page_write(const char *file, const recording *made,
                const debugged_source *code, const page_words *words);

#endif
