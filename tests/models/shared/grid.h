/* Life on a dense grid: a different shape from the steps, so that the model and
 * the student are unlikely to share a mistake. */
#ifndef MODELS_GRID_H
#define MODELS_GRID_H

#include "models/shared/inputs.h"

/* Bit n of a mask says what happens with n neighbours. */
typedef struct {
    unsigned born, survives;
} life_rule;

#define WITH(neighbors) (1U << (neighbors))
#define CONWAY ((life_rule){WITH(3), WITH(2) | WITH(3)})

bool model_lives(life_rule rule, bool is_live, size_t neighbors);

/* Every cell that is live or touches a live one, with its number of live
 * neighbours. For worlds of a few hundred cells, however far apart. */
counted_span model_counts(cell_span world);

cell_span model_next(cell_span world, life_rule rule);

/* The rules that students write in place of Conway's, as misconceptions 1 and
 * up. A model starts its misconceptions with RULE_MISCONCEPTIONS, and numbers
 * its own from RULE_MISCONCEPTION_COUNT. */
life_rule mistaken_rule(size_t misconception);

enum {
    BORN_WITH_TWO = 1,
    DIES_WITH_TWO,
    DIES_WITH_THREE,
    NEVER_BORN,
    NEVER_CROWDED,
    NEVER_LONELY,
    THREE_OR_MORE,
    STATES_SWAPPED,
    COUNTS_ITSELF,
    RULE_MISCONCEPTION_COUNT,
};

#define RULE_MISCONCEPTIONS                                                    \
    [BORN_WITH_TWO] = {"born-with-two",                                        \
                       "A dead cell is born with two neighbours. Two only "    \
                       "keep a live cell alive; a birth needs three."},        \
    [DIES_WITH_TWO] = {"dies-with-two",                                        \
                       "A live cell with two neighbours dies, but it should "  \
                       "survive."},                                            \
    [DIES_WITH_THREE] = {"dies-with-three",                                    \
                         "A live cell with three neighbours dies, but it "     \
                         "should survive."},                                   \
    [NEVER_BORN] = {"never-born",                                              \
                    "No cell is ever born. A dead cell with three neighbours " \
                    "should come to life."},                                   \
    [NEVER_CROWDED] =                                                          \
        {"never-crowded",                                                      \
         "A live cell survives with more than three neighbours, "              \
         "but it should die of crowding."},                                    \
    [NEVER_LONELY] = {"never-lonely",                                          \
                      "A live cell survives with fewer than two neighbours, "  \
                      "but it should die."},                                   \
    [THREE_OR_MORE] = {"three-or-more",                                        \
                       "More than three neighbours are treated like three. "   \
                       "The rule says exactly three."},                        \
    [STATES_SWAPPED] =                                                         \
        {"states-swapped",                                                     \
         "Live and dead are swapped. Two neighbours are enough "               \
         "only for a cell that is in the world now."},                         \
    [COUNTS_ITSELF] = {"counts-itself",                                        \
                       "A live cell is counted as its own neighbour."}

#endif
