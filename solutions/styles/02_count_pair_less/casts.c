/* A synthetic answer: casts the pointers and uses one expression. */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    const posn *p = (const posn *)a.value;
    const posn *q = (const posn *)b.value;
    return p->x < q->x || (p->x == q->x && p->y < q->y);
}
