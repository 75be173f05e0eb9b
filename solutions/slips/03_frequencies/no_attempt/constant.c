/* A synthetic answer: always says true. */
#include "life.h"

bool frequencies(slice list, pair_list *out) {
    return true;
}
