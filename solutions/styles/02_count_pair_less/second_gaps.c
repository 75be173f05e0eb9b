/* A synthetic answer: casts the pointers and looks at the gaps. */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    const posn *left = (const posn *)a.value;
    const posn *right = (const posn *)b.value;
    int64_t x_gap = right->x - left->x;
    int64_t y_gap = right->y - left->y;
    bool answer = false;

    if (x_gap > 0) {
        answer = true;
    }
    if (x_gap == 0 && y_gap > 0) {
        answer = true;
    }
    return answer;
}
