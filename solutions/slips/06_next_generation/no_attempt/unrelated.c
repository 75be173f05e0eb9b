/* A synthetic answer: sorts a copy of the world. */
#include "life.h"

bool next_generation(const cell_list *world, cell_list *out) {
    if (!cell_list_copy(world, out)) {
        return false;
    }
    cell_list_sort(out);
    return true;
}
