/* A synthetic wrong answer. */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    return a.count < b.count;
}
