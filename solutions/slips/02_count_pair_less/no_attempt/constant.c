/* A synthetic answer: always says false. */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    return false;
}
