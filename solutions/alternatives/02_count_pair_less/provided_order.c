/* Hands the whole question to posn_less. */
#include "life.h"

bool count_pair_less(count_pair a, count_pair b) {
    return posn_less(pair_cell(a), pair_cell(b));
}
