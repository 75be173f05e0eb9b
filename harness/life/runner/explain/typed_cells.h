/* Cells as people type them, or paste them from a report or from C. */
#ifndef LIFE_RUNNER_EXPLAIN_TYPED_CELLS_H
#define LIFE_RUNNER_EXPLAIN_TYPED_CELLS_H

#include "life/patterns/pattern.h"

/* Appends the cells of "(0,0) (0,1)", "0,0 0,1", "[{0, 0}, {0, 1}]" or the
 * like. Numbers pair up in order, but never across a bracket or a semicolon.
 * Returns false, with the cause, if that leaves one over or finds none. */
bool typed_cells_read(const char *typed, cell_list *cells,
                      pattern_error *error);

#endif
