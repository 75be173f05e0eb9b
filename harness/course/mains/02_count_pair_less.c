#include "life.h"

#include <stdio.h>

int main(void) {
    const posn first_cell = {3, 5};
    const posn second_cell = {8, 4};
    const count_pair first = {&first_cell, 7};
    const count_pair second = {&second_cell, 2};

    const bool result = count_pair_less(first, second);
    printf("count_pair_less returned %s\n", result ? "true" : "false");
    return 0;
}
