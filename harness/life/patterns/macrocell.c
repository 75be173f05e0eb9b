/* Macrocell: a quadtree whose equal parts are written once, a node to a line.
 * A few lines can so describe more cells than any memory holds, and the nodes
 * are therefore counted up before one of them is expanded. */
#include "life/patterns/reader.h"

#include "lists/grow.h"

#include <inttypes.h>

enum {
    LEAF_LEVEL = 3,
    LEAF_SIDE = 8,
    MAX_LEVEL = 62, /* the largest square within PATTERN_MAX_COORDINATE */
};

/* A square of side 2^level. */
typedef struct {
    union {
        uint64_t bits;        /* of a leaf: bit 8 * y + x */
        uint32_t quarters[4]; /* otherwise: nw, ne, sw, se; 0 is empty */
    };
    uint32_t population; /* it sticks at one more than the limit */
    uint8_t level;
    bool is_leaf;
} quad_node;

/* Node n of the file is nodes[n - 1]. */
typedef struct {
    reader *from;
    rule_kind rule;
    quad_node *nodes;
    size_t length, capacity;
    uint64_t last_line; /* of the last node */
} tree;

static void set_cell(quad_node *leaf, int x, int y) {
    leaf->bits |= UINT64_C(1) << (LEAF_SIDE * y + x);
    leaf->population++;
}

static bool read_leaf(reader *from, quad_node *leaf) {
    *leaf = (quad_node){.level = LEAF_LEVEL, .is_leaf = true};
    int x = 0;
    int y = 0;
    for (int c; (c = input_peek(&from->in)) == '.' || c == '*' || c == '$';) {
        if (y == LEAF_SIDE || (c != '$' && x == LEAF_SIDE)) {
            return reader_fail(from, "a leaf is larger than 8 by 8 cells");
        }
        if (c == '*') {
            set_cell(leaf, x, y);
        }
        x = c == '$' ? 0 : x + 1;
        y += c == '$';
        input_advance(&from->in);
    }
    return true;
}

/* The quarters of a node of level 1 are the states of single cells. */
static bool add_state(const tree *all, quad_node *parent, int place,
                      int64_t state) {
    bool live = false;
    if (!rule_state(all->from, all->rule, state, &live)) {
        return false;
    }
    if (live) {
        set_cell(parent, place % 2, place / 2);
    }
    return true;
}

static bool add_quarter(const tree *all, quad_node *parent, int place,
                        int64_t number) {
    if (number == 0) {
        return true;
    }
    if (number < 0 || (uint64_t)number > all->length) {
        return reader_fail(all->from, "there is no node %" PRId64 " yet",
                           number);
    }
    const quad_node *const quarter = &all->nodes[number - 1];
    if (quarter->level != parent->level - 1) {
        return reader_fail(all->from,
                           "node %" PRId64 " is the wrong size for a quarter "
                           "of this one",
                           number);
    }
    const uint32_t sum = parent->population + quarter->population;
    parent->population = sum > PATTERN_MAX_CELLS ? PATTERN_MAX_CELLS + 1 : sum;
    parent->quarters[place] = (uint32_t)number;
    return true;
}

static bool read_branch(const tree *all, quad_node *branch) {
    reader *const from = all->from;
    int64_t level = 0;
    if (!reader_number(from, "a macrocell node", &level)) {
        return false;
    }
    if (level < 1) {
        return reader_fail(from, "a node's level must be at least 1");
    }
    if (level > MAX_LEVEL) {
        return reader_fail_too_far(from);
    }
    *branch = (quad_node){
        .quarters = {0}, .level = (uint8_t)level, .is_leaf = level == 1};
    for (int place = 0; place < 4; place++) {
        int64_t number = 0;
        if (!reader_number(from, "four numbers after the level", &number) ||
            !(branch->is_leaf ? add_state(all, branch, place, number)
                              : add_quarter(all, branch, place, number))) {
            return false;
        }
    }
    return true;
}

static bool read_node(tree *all, bool is_leaf) {
    reader *const from = all->from;
    if (!reader_check_count(from, all->length, "nodes")) {
        return false;
    }
    if (all->length == all->capacity) {
        quad_node *const nodes =
            grow_items(all->nodes, all->length, sizeof *nodes, &all->capacity);
        if (nodes == NULL) {
            return reader_fail_memory(from);
        }
        all->nodes = nodes;
    }
    quad_node added = {0};
    if (!(is_leaf ? read_leaf(from, &added) : read_branch(all, &added))) {
        return false;
    }
    all->nodes[all->length++] = added;
    all->last_line = from->in.line;
    return reader_end_line(from);
}

static bool read_nodes(tree *all) {
    pattern_input *const in = &all->from->in;
    bool ok = true;
    for (int c; ok && (c = input_skip_blanks(in)) != EOF;) {
        if (c == '\n') {
            input_advance(in);
        } else if (c == '[' && all->length == 0) {
            input_skip_line(in);
        } else if (c == '#') {
            char line[INPUT_LINE_SIZE];
            ok = rule_check_comment(all->from, line, &all->rule);
            if (after_tag(line, "#frames") != NULL) {
                ok = reader_fail(all->from, "this is a timeline of many "
                                            "patterns; save one frame of it");
            }
        } else {
            ok = read_node(all, c == '.' || c == '*' || c == '$');
        }
    }
    return ok;
}

static bool expand_leaf(reader *from, uint64_t bits, posn corner) {
    for (int y = 0; bits != 0; y++, bits >>= LEAF_SIDE) {
        unsigned row = bits & 0xff;
        while (row != 0) {
            const int x = __builtin_ctz(row);
            const int length = __builtin_ctz(~(row >> x));
            if (!reader_emit(from, posn_shift(corner, (posn){x, y}),
                             (uint64_t)length)) {
                return false;
            }
            row &= ~0U << (x + length);
        }
    }
    return true;
}

static bool expand(const tree *all, size_t number, posn corner) {
    if (number == 0 || all->nodes[number - 1].population == 0) {
        return true;
    }
    const quad_node *const square = &all->nodes[number - 1];
    if (square->is_leaf) {
        return expand_leaf(all->from, square->bits, corner);
    }
    const int64_t half = (INT64_C(1) << square->level) / 2;
    for (int place = 0; place < 4; place++) {
        const posn offset = {place % 2 * half, place / 2 * half};
        if (!expand(all, square->quarters[place], posn_shift(corner, offset))) {
            return false;
        }
    }
    return true;
}

/* The last node is the whole pattern. */
static bool expand_root(const tree *all) {
    const quad_node *const root = &all->nodes[all->length - 1];
    if (root->population > PATTERN_MAX_CELLS) {
        all->from->in.line = all->last_line;
        return reader_fail_too_many(all->from);
    }
    /* Golly starts the south-east quarter at 0,1. */
    const int64_t half = (INT64_C(1) << root->level) / 2;
    return all->from->take == NULL ||
           expand(all, all->length, (posn){-half, 1 - half});
}

bool read_macrocell(reader *from) {
    tree all = {.from = from, .rule = RULE_LIFE};
    const bool ok = read_nodes(&all) && (all.length == 0 || expand_root(&all));
    free(all.nodes);
    return ok;
}
