/* What Life's models share, by the file that defines it. Every list that these
 * functions make lies in the arena. Those that take an `input` need the one of
 * inputs.h. */
#ifndef MODELS_SHARED_H
#define MODELS_SHARED_H

#include "base/base.h"
#include "life.h"
#include "runtime/spec.h"

#include <string.h>

typedef model_input input;
typedef model_answer answer;
typedef model_diagnosis diagnosis;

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

/* The parts of a model that it defines under these same names. */
#define USUAL_PARTS                                                            \
    .describe = describe, .run = run, .predict = predict,                      \
    .random_input = random_input, MISCONCEPTIONS(misconceptions)

/* worlds.c: lists of cells. */

#define CELLS(...)                                                             \
    ((cell_span){(const posn[]){__VA_ARGS__},                                  \
                 sizeof((const posn[]){__VA_ARGS__}) / sizeof(posn)})

#define NO_CELLS ((cell_span){NULL, 0})
#define BLINKER CELLS({0, 0}, {0, 1}, {0, 2})
#define GLIDER CELLS({1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2})
/* The eight cells around (0,0). */
#define RING                                                                   \
    CELLS({-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1})

/* A view of the list, good until that changes. */
cell_span span_of(const cell_list *cells);

cell_span shifted(cell_span cells, posn offset);
cell_span sorted(cell_span cells);
cell_span joined(cell_span first, cell_span second);
cell_span shuffled(cell_span cells);
bool span_contains(cell_span cells, posn cell);

/* Each run of equal cells, with its length. */
counted_span runs_in(cell_span cells);

/* One of the 512 worlds within 3 by 3 cells: one cell for each bit. */
cell_span three_by_three(unsigned bits, posn top_left);

/* Every cell of a rectangle whose top-left one is (0,0), row by row. */
cell_span rectangle(size_t width, size_t height);

/* `size`, or as much of it as quadratic work gets through in seconds. */
size_t within_reach(size_t size);

/* A cell no more than `reach` away from `center`, on each axis. */
posn random_near(posn center, size_t reach);

/* One of over a thousand cells, most of them to the right of 0 and below it. */
posn random_place(void);

/* `size` cells around (0,0), in no order, dense enough for things to happen. */
cell_span random_world(size_t size);

/* beliefs.c: what several steps' misconceptions have in common. A model's table
 * starts with {0}, for none, and its code knows the others by their ids. */

/* Whether it has one of the ids. */
#define believes(belief, ...)                                                  \
    ((belief).id != NULL && FOR_ANY(is_same_word, (belief).id, __VA_ARGS__))

/* Whether a loop over `length` items gets to that one. */
bool looks_at(diagnosis belief, size_t index, size_t length);

/* What becomes of a result: it may be transposed, or lose cells below 0. */
cell_span distorted(diagnosis belief, cell_span cells);

/* The guess of a model whose first misconception does no work. */
static inline void guess_first(const input *given, answer *guessed) {
    the_model.predict(given, 1, guessed);
}

/* The rules that students write in place of Conway's. */
/* clang-format off */
#define RULE_MISCONCEPTIONS                                                    \
    {"born-with-two", "A dead cell is born with two neighbours. Two only "     \
     "keep a live cell alive; a birth needs three."},                          \
    {"dies-with-two", "A live cell with two neighbours dies, but it should "   \
     "survive."},                                                              \
    {"dies-with-three", "A live cell with three neighbours dies, but it "      \
     "should survive."},                                                       \
    {"never-born", "No cell is ever born. A dead cell with three neighbours "  \
     "should come to life."},                                                  \
    {"never-crowded", "A live cell survives with more than three "             \
     "neighbours, but it should die of crowding."},                            \
    {"never-lonely", "A live cell survives with fewer than two neighbours, "   \
     "but it should die."},                                                    \
    {"three-or-more", "More than three neighbours are treated like three. "    \
     "The rule says exactly three."},                                          \
    {"states-swapped", "Live and dead are swapped. Two neighbours are "        \
     "enough only for a cell that is in the world now."},                      \
    {"counts-itself", "A live cell is counted as its own neighbour."}
/* clang-format on */

/* What becomes of a cell with 0, 1, ... 8 live neighbours. O is live. */
typedef struct {
    const char *if_dead, *if_live;
} life_rule;

#define CONWAY ((life_rule){"...O.....", "..OO....."})

/* Conway's, unless the belief is about the rule. */
life_rule believed_rule(diagnosis belief);

bool model_lives(life_rule rule, bool is_live, size_t neighbors);

/* Every cell that is live or touches a live one, with its number of live
 * neighbours. It sorts where the steps search, so as to share no mistake. */
counted_span model_counts(cell_span world);

cell_span model_next(cell_span world, life_rule rule);

/* answers.c: lending inputs to a step, and writing answers down. */

/* Each writer starts with `before`. Then "(1,2)", or "[(1,2) (3,4)]". */
void write_cell(text *to, const char *before, posn cell);
void write_cells(text *to, const char *before, cell_span cells);

/* A copy of `cells` for a step to read, in the arena. */
cell_list lend_cells(cell_span cells);

/* A copy of `cells` for a step to grow or free. */
cell_list give_cells(cell_span cells);

/* Complains if the step changed what it was lent. */
void check_cells_unchanged(answer *got, const cell_list *lent,
                           cell_span original);

/* The index of the item that `pointer` points at, or list.length if none. It
 * is safe on any pointer, however wild. */
size_t index_pointed_at(slice list, const void *pointer);

void answer_bool(answer *to, bool value);

/* The cells in any order. They are written sorted, with any duplicates, and
 * kept for draw_worlds. */
void answer_cells(answer *to, cell_span cells);

/* The guess that gives back the cells as they came. */
void guess_unchanged(const input *given, answer *guessed);

/* Notes what a step that fills a list returned. Returns whether the list can
 * be read. */
bool answer_filled(answer *got, bool returned, const void *items,
                   size_t length);

/* Complains, and returns false, if the step's list uses any of the very items
 * that it was lent. That list must then be neither audited nor freed. */
bool check_not_shared(answer *got, const void *items, slice lent);

/* Ends a call that was lent `world`, a copy of `original`, and has filled
 * `out`: writes that down, checks both lists and frees it. */
void finish_cells(answer *got, bool returned, cell_list *out,
                  const cell_list *world, cell_span original);

/* items.c: slices of four types, for the steps that must work on any. A model
 * writes items as cells and names the type in input.variant. Except in a slice
 * of cells, x alone decides an item's value. */

typedef enum {
    OF_CELLS,
    OF_INTS,
    OF_STRINGS, /* equal strings lie at different addresses */
    OF_BADGES,  /* a struct: equal by id, whatever the other bytes hold */
    ITEM_TYPES,
} item_type;

/* `length` items that take `distinct` different values, in no order. */
cell_span random_items(size_t length, size_t distinct);

/* A fresh slice in the arena. No two badges ever have the same bytes. */
slice items_as_slice(item_type type, cell_span items);

/* The other way: an input with `list` as its cells and `value`, unless that is
 * NULL, as its cell. Strings and structs are numbered from 1 as they come. */
input *slice_as_input(slice list, const void *value);

/* The cell that stands for the item's value: equal items have equal keys. */
posn item_key(item_type type, posn item);

/* Whether equal items of this type also have equal bytes. */
bool is_plain_bytes(item_type type);

/* As "7", "ints [7 8]" and "[7: 3, 8: 1]". */
void write_item(text *to, const char *before, item_type type, posn item);
void write_items(text *to, const char *before, item_type type, cell_span items);
void write_counts(text *to, item_type type, counted_span counts);

/* pictures.c: small grids, side by side. */

/* Sets the lines of `column` to the right of the picture's, and frees it. */
void draw_beside(text *picture, text *column);

/* The given, expected and actual cells, with missing and extra ones marked.
 * Adds nothing if they would not fit a small grid, or hold the same cells. */
void draw_worlds(const input *given, const answer *expected, const answer *got,
                 text *picture);

#endif
