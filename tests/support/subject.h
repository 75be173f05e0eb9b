/* A subject tells the trials how to call one step and what it should answer.
 * Each tests/subjects/NN_name_subject.c defines `step_subject`. */
#ifndef SUPPORT_SUBJECT_H
#define SUPPORT_SUBJECT_H

#include "base/text.h"
#include "life.h"

typedef struct {
    const posn *items;
    size_t length;
} cell_span;

typedef struct {
    posn cell;
    size_t count;
} counted_cell;

typedef struct {
    const counted_cell *items;
    size_t length;
} counted_span;

/* The arguments of one call. One shape serves every step, so that one shrinker
 * does too; each suite says which fields it uses. */
typedef struct {
    cell_span cells;
    counted_span pairs;
    posn cell, other;
    size_t count, other_count;
    size_t width, height;
    unsigned variant; /* the only field that shrinking leaves alone */
} input;

typedef struct {
    /* The answer written out, in an order of our own if the contract leaves
     * that free. Two answers are the same if these are. */
    text words;
    cell_span cells; /* for drawing, if the answer is cells */
    bool gave_up;    /* it returned false */
    /* A promise that it broke, whatever the words say; or NULL. */
    const char *complaint;
} answer;

typedef struct {
    /* Writes the call as a student would read it, starting with "name(". */
    void (*describe)(const input *given, text *call);

    /* Calls the step on copies of the input, and frees what it returns. */
    void (*run)(const input *given, answer *got);

    /* With `twist` 0, the right answer. Otherwise what a student would get who
     * believed misconceptions[twist]. */
    void (*model)(const input *given, size_t twist, answer *expected);
    const char *const *misconceptions;
    size_t twists; /* how many entries that has, the unused first included */

    /* An input of about `size` cells. A misconception is named only if it
     * explains every answer to dozens of these, so they must be varied.
     * `variant` is that of the failing input then, and otherwise any number. */
    input (*random_input)(size_t size, unsigned variant);

    /* Optional: a picture of the two answers. */
    void (*draw)(const input *given, const answer *expected, const answer *got,
                 text *picture);

    bool cells_may_repeat; /* they are the items of a slice, not a world */
    bool counts_neighbors; /* eight items for each cell, so it is costly */
} subject;

#define MISCONCEPTIONS(array)                                                  \
    .misconceptions = (array), .twists = COUNT_OF(array)

extern const subject step_subject;

#endif
