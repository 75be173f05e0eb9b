/* Macrocell: a quadtree whose equal parts are written once, a node to a line.
 * A few lines can so describe more cells than any memory holds, and the nodes
 * are therefore counted up before one of them is expanded. */
#include "life/patterns/reader.h"

#include "lists/grow.h"

#include <inttypes.h>
#include <string.h>

enum {
    LEAF_LEVEL = 3,
    LEAF_SIDE = 8,
    MAX_LEVEL = 62, /* the largest square within PATTERN_MAX_COORDINATE */
};

/* A square of side 2^level. It has either cells or quarters. */
typedef struct {
    uint64_t cells;       /* bit 8 * y + x */
    uint32_t quarters[4]; /* nw, ne, sw, se, by number; 0 is empty */
    uint32_t population;  /* it sticks at one more than the limit */
    int level;
} quad_node;

/* Node n of the file is nodes[n - 1]. */
typedef struct {
    quad_node *nodes;
    size_t length, capacity;
} tree;

static void set_cell(quad_node *leaf, int x, int y) {
    leaf->cells |= UINT64_C(1) << (LEAF_SIDE * y + x);
    leaf->population++;
}

static quad_node read_leaf(reader *from) {
    quad_node leaf = {.level = LEAF_LEVEL};
    int x = 0;
    int y = 0;
    for (char c; (c = *from->at) == '.' || c == '*' || c == '$'; from->at++) {
        if (y == LEAF_SIDE || (c != '$' && x == LEAF_SIDE)) {
            reader_fail(from, "a leaf is larger than 8 by 8 cells");
            break;
        }
        if (c == '*') {
            set_cell(&leaf, x, y);
        }
        x = c == '$' ? 0 : x + 1;
        y += c == '$';
    }
    return leaf;
}

static void add_quarter(reader *from, const tree *all, quad_node *parent,
                        int place, int64_t number) {
    if (number < 1 || (uint64_t)number > all->length) {
        reader_fail(from, "there is no node %" PRId64 " yet", number);
    } else if (all->nodes[number - 1].level != parent->level - 1) {
        reader_fail(from,
                    "node %" PRId64 " is the wrong size for a quarter of this "
                    "one",
                    number);
    } else {
        parent->quarters[place] = (uint32_t)number;
        parent->population += all->nodes[number - 1].population;
    }
}

static quad_node read_branch(reader *from, const tree *all) {
    quad_node branch = {0};
    const int64_t level = reader_number(from, "a macrocell node");
    if (level < 1) {
        reader_fail(from, "a node's level must be at least 1");
    } else if (level > MAX_LEVEL) {
        reader_fail_too_far(from);
    } else {
        branch.level = (int)level;
    }
    for (int place = 0; place < 4; place++) {
        const int64_t number =
            reader_number(from, "four numbers after the level");
        /* The quarters of a node of level 1 are the states of single cells. */
        if (level == 1 && rule_is_live(from, number)) {
            set_cell(&branch, place % 2, place / 2);
        } else if (level > 1 && number != 0) {
            add_quarter(from, all, &branch, place, number);
        }
    }
    if (branch.population > PATTERN_MAX_CELLS) {
        branch.population = PATTERN_MAX_CELLS + 1;
    }
    return branch;
}

static void read_node(reader *from, tree *all) {
    reader_check_count(from, all->length, "nodes");
    const quad_node added = strchr(".*$", *from->at) != NULL
                                ? read_leaf(from)
                                : read_branch(from, all);
    reader_end_line(from);
    quad_node *const nodes = all->length < all->capacity
                                 ? all->nodes
                                 : grow_items(all->nodes, all->length,
                                              sizeof *nodes, &all->capacity);
    if (nodes == NULL) {
        reader_fail(from, "out of memory while loading it");
        return;
    }
    all->nodes = nodes;
    nodes[all->length++] = added;
}

static bool expand(reader *from, const tree *all, size_t number, posn corner) {
    if (number == 0 || all->nodes[number - 1].population == 0) {
        return true;
    }
    const quad_node *const square = &all->nodes[number - 1];
    bool ok = true;
    for (uint64_t left = square->cells; ok && left != 0; left &= left - 1) {
        const int bit = __builtin_ctzll(left); /* the lowest that is set */
        const posn offset = {bit % LEAF_SIDE, bit / LEAF_SIDE};
        ok = reader_emit(from, posn_shift(corner, offset), 1);
    }
    const int64_t half = (INT64_C(1) << square->level) / 2;
    for (int place = 0; ok && place < 4; place++) {
        const posn offset = {place % 2 * half, place / 2 * half};
        ok = expand(from, all, square->quarters[place],
                    posn_shift(corner, offset));
    }
    return ok;
}

void read_macrocell(reader *from) {
    tree all = {0};
    uint64_t last_line = 0;
    while (reader_next(from)) {
        if (after_tag(from->at, "#frames") != NULL) {
            reader_fail(from, "this is a timeline of many patterns; save one "
                              "frame of it");
        } else if (*from->at == '#') {
            rule_check_comment(from);
        } else if (*from->at != '\0' && (*from->at != '[' || all.length > 0)) {
            read_node(from, &all);
            last_line = from->in.number;
        }
    }
    /* The last node is the whole pattern, so any error from here on is its. */
    from->in.number = last_line;
    if (all.length > 0 && from->take == NULL) {
        reader_emit(from, (posn){0, 0}, all.nodes[all.length - 1].population);
    } else if (all.length > 0 && !pattern_failed(from->in.error)) {
        /* Golly starts the south-east quarter at 0,1. */
        const int64_t half = INT64_C(1)
                             << (all.nodes[all.length - 1].level - 1);
        expand(from, &all, all.length, (posn){-half, 1 - half});
    }
    free(all.nodes);
}
