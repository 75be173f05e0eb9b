/* Small grids, side by side. */
#ifndef MODELS_PICTURES_H
#define MODELS_PICTURES_H

#include "models/shared/inputs.h"

/* Sets texts of several lines beside each other. A NULL ends the list. */
void draw_side_by_side(const char *const *columns, text *picture);

/* The given, expected and actual cells, with missing and extra ones marked.
 * Adds nothing if they would not fit a small grid, or hold the same cells. */
void draw_worlds(const input *given, const answer *expected, const answer *got,
                 text *picture);

#endif
