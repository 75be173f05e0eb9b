/* Which version of the code to go on from. A penalty is lower the nearer a
 * version is to right, and the likelier its edits are. One that is 10 higher
 * gets half as many moves. */
#ifndef REPAIR_PENALTY_H
#define REPAIR_PENALTY_H

#include "repair/search.h"

enum { SMALLEST_BATCH = 48, FOR_A_LEVEL = 35, FOR_A_SIBLING = 7 };

/* A version that has got further than the one before it. */
typedef struct search_node {
    candidate made;
    int penalty;
    outcome record; /* the best of its own and its ancestors' */
    unsigned refuted_children;
    problem refuted_by; /* if it passed the batch, but not the verdict */
    bool is_expanded;
    move_list moves;
    size_t tried;
    struct search_node *next; /* to be made */
} search_node;

/* INT32_MAX if the child is not worth keeping. */
int penalty_of_child(const search_node *parent, const candidate *child,
                     const move *made);

/* Its own, with more for the moves that it has already had. */
int penalty_by_now(const search_node *one);

#endif
