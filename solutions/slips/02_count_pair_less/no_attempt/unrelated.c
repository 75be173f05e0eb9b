/* A synthetic answer: asks whether the counts' sum is even. */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    size_t sum = a.count + b.count;
    return sum % 2 == 0;
}
