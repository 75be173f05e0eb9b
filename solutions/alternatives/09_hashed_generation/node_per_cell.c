/* Chains of nodes from malloc, one for each neighbour, hashed byte by byte. The
 * survivors are found by looking up the world's cells afterwards. */
#include "life.h"

#include <stdlib.h>

typedef struct node {
    posn cell;
    int count;
    struct node *next;
} node;

/* FNV-1a. */
static uint64_t hash(posn cell) {
    const unsigned char *bytes = (const unsigned char *)&cell;
    uint64_t sum = UINT64_C(14695981039346656037);
    for (size_t i = 0; i < sizeof cell; i++) {
        sum = (sum ^ bytes[i]) * UINT64_C(1099511628211);
    }
    return sum;
}

/* The pointer that leads to the node of `cell`, or the NULL where it would. */
static node **link_to(node **buckets, size_t size, posn cell) {
    node **link = &buckets[hash(cell) % size];
    while (*link != NULL && !posn_equal((*link)->cell, cell)) {
        link = &(*link)->next;
    }
    return link;
}

static bool count(node **link, posn cell) {
    if (*link == NULL) {
        *link = malloc(sizeof(node));
        if (*link == NULL) {
            return false;
        }
        **link = (node){.cell = cell};
    }
    (*link)->count++;
    return true;
}

bool hashed_generation(const cell_list *world, cell_list *out) {
    const size_t size = 6 * world->length + 1;
    node **buckets = calloc(size, sizeof(node *));
    if (buckets == NULL) {
        return false;
    }
    cell_list touched = {0};
    bool ok = all_neighbors(world, &touched);
    for (size_t i = 0; ok && i < touched.length; i++) {
        ok = count(link_to(buckets, size, touched.items[i]), touched.items[i]);
    }
    for (size_t i = 0; ok && i < world->length; i++) {
        const node *found = *link_to(buckets, size, world->items[i]);
        ok = found == NULL || found->count != 2 ||
             cell_list_push(out, found->cell);
    }
    for (size_t i = 0; i < size; i++) {
        for (node *at = buckets[i], *next; at != NULL; at = next) {
            next = at->next;
            ok = ok && (at->count != 3 || cell_list_push(out, at->cell));
            free(at);
        }
    }
    cell_list_free(&touched);
    free(buckets);
    return ok;
}
