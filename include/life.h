/* The one header an exercise includes. The contracts are in the five files
 * that it gathers. */
#ifndef LIFE_H
#define LIFE_H

#include "life/cells.h"  /* posn, cell_list, viewport, sample worlds */
#include "life/slices.h" /* slice, count_pair, pair_list */
#include "life/steps.h"  /* the functions that you write */
#include "life/todo.h"   /* the line that marks a function as not written */
#include "life/words.h"  /* cell_word and neighborhood, for step 10 */

#endif
