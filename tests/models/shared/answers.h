/* What models share: lending inputs to a step, and writing answers down. */
#ifndef MODELS_ANSWERS_H
#define MODELS_ANSWERS_H

#include "models/shared/inputs.h"

/* "(1,2)", and "[(1,2) (3,4)]". */
void write_cell(text *to, posn cell);
void write_cells(text *to, cell_span cells);

/* A copy of `cells` for a step to read, in the arena. */
cell_list lend_cells(cell_span cells);

/* A copy of `cells` for a step to grow or free. */
cell_list give_cells(cell_span cells);

/* Complains if the step changed what it was lent. */
void check_cells_unchanged(answer *got, const cell_list *lent,
                           cell_span original);

/* Complains, and returns false, if the step's list uses any of the very items
 * that it was lent. That list must then be neither audited nor freed. */
bool check_not_shared(answer *got, const void *items, slice lent);

/* The index of the item that `pointer` points at, or list.length if none. It
 * is safe on any pointer, however wild. */
size_t index_pointed_at(slice list, const void *pointer);

void answer_bool(answer *to, bool value);

/* The cells in any order. They are written sorted, duplicates kept. */
void answer_cells(answer *to, cell_span cells);

/* Keeps the cells for draw_worlds, as answer_cells does. */
void answer_to_draw(answer *to, cell_span cells);

/* The guess that gives back the cells as they came. */
void guess_unchanged(const input *given, answer *guessed);

/* Notes what a step that fills a list returned. Returns whether the list can
 * be read. */
bool answer_filled(answer *got, bool returned, const void *items,
                   size_t length);

#endif
