/* A synthetic answer: a three-way comparison, like strcmp. */
#include "life.h"

// -1 if smaller, 1 if bigger, 0 if same
static int cmp(int64_t m, int64_t n) {
    if (m < n)
        return -1;
    else if (m > n)
        return 1;
    return 0;
}

bool count_pair_less(count_pair a, count_pair b) {
    posn p1 = pair_cell(a);
    posn p2 = pair_cell(b);
    int order = cmp(p1.x, p2.x);
    if (order == 0)
        order = cmp(p1.y, p2.y);
    return order < 0;
}
