/* A synthetic answer: a helper that compares like strcmp. */
#include "life.h"

static int compare(int64_t m, int64_t n) {
    if (m < n)
        return -1;
    if (m > n)
        return 1;
    return 0;
}

bool count_pair_less(count_pair a, count_pair b) {
    int order = compare(pair_cell(a).x, pair_cell(b).x);
    if (order == 0) {
        order = compare(pair_cell(a).y, pair_cell(b).y);
    }
    return order < 0;
}
