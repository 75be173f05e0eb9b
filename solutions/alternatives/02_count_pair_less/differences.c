/* Reads the cells through pointers, and takes the sign of a difference. */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    const posn *const first = a.value;
    const posn *const second = b.value;
    const int64_t dx = first->x - second->x;
    const int64_t dy = first->y - second->y;
    return (dx != 0 ? dx : dy) < 0;
}
