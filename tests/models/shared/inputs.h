/* The input of a model of one call. One shape serves all those steps, so that
 * one shrinker does too; each model says which fields it uses. */
#ifndef MODELS_INPUTS_H
#define MODELS_INPUTS_H

#include "models/shared/shared.h"

struct model_input {
    cell_span cells;
    counted_span pairs;
    posn cell, other;
    size_t count, other_count;
    size_t width, height;
    unsigned variant; /* shrinking leaves this alone */
};

/* A model starts with one of these, by what its `cells` are. */
#define OF_ITEMS LIFE_INPUT(is_on_plane, measure_cells, blame_place)
#define OF_WORLDS LIFE_INPUT(is_a_world, measure_cells, blame_place)

#define LIFE_INPUT(allows, measures, blames)                                   \
    SHRINKER(shrink_cells), .is_allowed = (allows), .measure = (measures),     \
                            .find_cause = (blames)

void shrink_cells(input *failing);
bool lies_within(const input *given, int64_t bound);
bool is_on_plane(const input *given);
bool is_a_world(const input *given);
model_measures measure_cells(const input *given);
/* For a step that makes eight items of each cell, which is costly. */
model_measures measure_neighbors(const input *given);
const diagnosis *blame_place(const step_model *step, const input *smallest);

#endif
