/* A synthetic answer: one branch for each case. */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    posn first = pair_cell(a);
    posn second = pair_cell(b);
    if (first.x < second.x) {
        return true;
    } else if (first.x > second.x) {
        return false;
    } else if (first.y < second.y) {
        return true;
    } else {
        return false;
    }
}
