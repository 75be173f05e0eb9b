/* Records one call, moment by moment, in words and for a page of pictures. */
#ifndef DEBUGGER_TRACE_TRACE_H
#define DEBUGGER_TRACE_TRACE_H

#include "debugger/session.h"

/* boxes.c: the student's variables, and what they lead to: heap blocks, and the
 * caller's objects. A box keeps its number from one moment to the next. */

#define MOST_BOXES 1024
#define MOST_WATCHED 65536 /* bytes of a box in which a change is noticed */

typedef struct {
    unsigned number;
    region_kind kind;
    address start;
    size_t size;
    const layout *type;   /* of its items, or NULL; a variable is one item */
    char name[NAME_SIZE]; /* of the variable, or of a pointer to the block */
    int name_rank;
    unsigned owner; /* the serial of the call whose variable it is, or 0 */
    place list;     /* whose items it holds, if that has a type */
    char list_name[NAME_SIZE];
    unsigned first_line, last_line; /* that made and ended it, or 0 */
    bool is_first;                  /* it was there at the first moment */
    bool is_given;                  /* and a parameter pointed at it */
    bool is_reached, was_reached, is_new, has_just_ended, is_unsearched;
    text before, now; /* its bytes */
    digest drawn;     /* of its latest picture */
} box;

typedef struct {
    session *run;
    unsigned line; /* that has just run, or 0 */
    box boxes[MOST_BOXES];
    size_t length;
    unsigned numbered, moments;
    size_t printed; /* bytes, so far */
} scene;

/* Brings it up to the present. If `result` has a type, it counts as a variable
 * of the call that has just returned it. */
void scene_update(scene *self, place result);

/* Frees the boxes that need no longer be drawn, or else all of them. */
void scene_drop(scene *self, bool drops_all);

/* The box that a pointer leads into or just outside, or NULL. */
box *scene_find(scene *self, address pointer);

/* All that it holds. A block of several items has its type put in `array`. The
 * type is NULL if there is nothing to show. */
place box_contents(const box *one, layout *array);

static inline bool box_has_ended(const box *one) {
    return one->kind == REGION_FREED || one->kind == REGION_DEAD;
}

bool box_has_changed(const box *one, place part);

/* changes.c: what has changed since the moment before, in words. */

typedef struct {
    char name[NAME_SIZE]; /* "*out" */
    char words[200];      /* "*out = [(0,0)]" */
    unsigned owner; /* the serial of the call whose variable it is, or 0 */
    bool is_whole;  /* it is about all of a list, a string or a block */
} value_change;

#define MOST_CHANGES 8

typedef struct {
    value_change items[MOST_CHANGES];
    size_t length;
} change_list;

/* Takes the place of any change with the same name. If there is no room, the
 * oldest goes. */
void changes_add(change_list *to, const value_change *latest);

/* It leaves out the variables of the call with the serial `quiet`. */
change_list scene_changes(scene *now, unsigned quiet);

/* fault.c: what the line that stopped the run did wrong. */

typedef struct {
    const box *in; /* that it should have kept within, or left alone; or NULL */
    place array;   /* the one in there that it overran, if that has a type */
    address at;
    char label[120];   /* for the picture: "past the end: j = 5" */
    value_change told; /* in a sentence, or "" */
    place blamed[MOST_MENTIONS + 1]; /* those with types: index and pointers */
} misstep;

/* Call it at EVENT_FAULT, after which the session can go no further. */
misstep find_misstep(scene *now);

/* picture.c: a scene as members of a JavaScript object, which page/values.js
 * describes. A comma follows each member, and each item of an array. */

void picture_add(scene *now, const misstep *fault, text *to);

/* Adds name:"string", so that it is also safe inside a script element. With ""
 * for the name it adds an item. */
void script_add_string(text *to, const char *name, const char *string);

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
    bool follows_gap; /* the moments between were not recorded */
    char function[NAME_SIZE];
    char words[320];     /* the call with its arguments, or the result */
    change_list changes; /* since the moment before */
} moment;

typedef struct {
    moment *moments;
    size_t length;
    text script; /* the same with their pictures, as the member `moments` */
    run_event ending; /* EVENT_TICK if it was still running */
    evidence seen;    /* of the loop that it was caught in */
} recording;

/* Follows the first call that the session makes in its file. A long one is
 * followed for a while, and then left to run to its end. Free the moments and
 * the script. */
recording record(session *run);

#endif
