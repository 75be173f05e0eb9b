/* A model tells the trials how to call one step and what it should answer.
 * Each tests/models/NN_name_model.c defines `the_model`. */
#ifndef RUNTIME_MODEL_H
#define RUNTIME_MODEL_H

#include "base/base.h"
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
 * does too; each model says which fields it uses. */
typedef struct {
    cell_span cells;
    counted_span pairs;
    posn cell, other;
    size_t count;
    union { /* one number, under the name that suits the step */
        size_t other_count, failing_step, bit, first_neighborhood;
    };
    size_t width, height;
    unsigned variant;    /* shrinking leaves this alone, and the next */
    bool has_spare_room; /* lists are lent with more capacity than length */
} input;

/* What is wrong with an answer. Advice, tests and stored results know it by its
 * id, such as "skips-first", so the sentence may be reworded at any time. */
typedef struct {
    const char *id, *sentence;
} diagnosis;

typedef struct {
    /* The answer written out, in an order of our own if the contract leaves
     * that free. Two answers are the same if these are. */
    text words;
    cell_span cells; /* for drawing, if the answer is cells */
    bool gave_up;    /* it returned false */
    /* A promise that it broke, whatever the words say; or NULL. */
    const diagnosis *complaint;
} answer;

typedef struct {
    /* Writes the call as a student would read it, starting with "name(". */
    void (*describe)(const input *given, text *call);

    /* Calls the step on copies of the input, and frees what it returns. */
    void (*run)(const input *given, answer *got);

    /* With `misconception` 0, the right answer. Otherwise what a student would
     * get who believed misconceptions[misconception]. */
    void (*predict)(const input *given, size_t misconception, answer *expected);
    const diagnosis *misconceptions;
    size_t misconception_count; /* the unused first entry included */

    /* An input of about `size` cells. A misconception is named only if it
     * explains every answer to dozens of these, so they must be varied.
     * `variant` is that of the failing input then, and otherwise any number. */
    input (*random_input)(size_t size, unsigned variant);

    /* Optional: a picture of the two answers. */
    void (*draw)(const input *given, const answer *expected, const answer *got,
                 text *picture);

    bool cells_may_repeat; /* they are the items of a slice, not a world */
    bool counts_neighbors; /* eight items for each cell, so it is costly */
    bool sees_calls;       /* see ANSWER below */

    /* The rest is optional, and serves to grade a failing answer. */

    /* Like random_input, for a step whose random inputs would hide an answer
     * that has part of the idea, or flatter one that has none. */
    input (*graded_input)(size_t size, unsigned variant);

    /* What an answer gives that does no work, and yet is not constant. Without
     * it, that is taken to be the cells, unchanged. */
    void (*guess)(const input *given, answer *guessed);

    /* What divides an answer's words into items, if it can be partly right. */
    const char *between_items;
} step_model;

#define MISCONCEPTIONS(array)                                                  \
    .misconceptions = (array), .misconception_count = COUNT_OF(array)

extern const step_model the_model;

/* A model may define the step's functions itself, so that the suite's calls
 * come to it first. Each hands its arguments to trial_see, and then goes on to
 * the real one, as in `return ANSWER(alive)(world, pair);`. */
#define ANSWER(function) ((__typeof__(&(function)))answer_function(#function))

typedef void (*any_function)(void);
any_function answer_function(const char *name);

#endif
