/* A synthetic answer: tests for a leap year. */
#include "life.h"

bool alive(const cell_list *world, count_pair pair) {
    size_t year = world->length + pair.count;
    return year % 400 == 0 || (year % 4 == 0 && year % 100 != 0);
}
