/* Faults of memory that a right answer can hide, and that the checkers would
 * see only in some later use of it. A model asks for these checks. */
#ifndef RUNTIME_AUDIT_H
#define RUNTIME_AUDIT_H

#include <stdbool.h>
#include <stddef.h>

/* For a list that grows: `items` is NULL or the start of a block, which has
 * room for `capacity` items, and `length` is no more than that. Ends the
 * program if the list could not even be freed. */
#define AUDIT_LIST(list)                                                       \
    audit_list((list)->items, (list)->length, (list)->capacity,                \
               sizeof *(list)->items)
void audit_list(void *items, size_t length, size_t capacity, size_t item_size);

/* The most that a loop has held so far, and how often that has risen. */
typedef struct {
    size_t most, rises;
} model_high_water;

typedef struct {
    model_high_water stack, blocks;
} model_footprint;

/* Call this from a callback, once in each round of the step's loop, with a
 * footprint that starts as {0}. Rounds that are alike must come to need no more
 * stack, and no more blocks. */
void audit_round(model_footprint *so_far);

void audit_start_test(void);

/* Reports the first fault found in this test, if it is the first of the run.
 * This comes after the answers are compared, as a wrong one says more. */
void audit_report(bool is_of_one_call);
bool audit_has_reported(void);

#endif
