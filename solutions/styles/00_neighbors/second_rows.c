/* A synthetic answer: a helper for each row, and counted errors. */
#include "life.h"

static int add(cell_list *lst, int64_t x, int64_t y) {
    posn p;
    p.x = x;
    p.y = y;
    return cell_list_push(lst, p) ? 0 : 1;
}

static int add_row(cell_list *lst, int64_t mid, int64_t y) {
    int errs = 0;
    for (int64_t x = mid - 1; x <= mid + 1; ++x)
        errs += add(lst, x, y);
    return errs;
}

bool neighbors(posn cell, cell_list *out) {
    int errs = add_row(out, cell.x, cell.y - 1);
    errs += add(out, cell.x - 1, cell.y);
    errs += add(out, cell.x + 1, cell.y);
    errs += add_row(out, cell.x, cell.y + 1);
    return errs == 0;
}

bool all_neighbors(const cell_list *world, cell_list *out) {
    bool good = true;
    size_t n = 0;
    while (good && n != world->length) {
        good = neighbors(world->items[n], out);
        n = n + 1;
    }
    return good;
}
