#include "life.h"

#include <stdio.h>

int main(void) {
    posn cells[] = {{5, 9}, {3, 2}, {3, 7}, {5, 9}, {8, 4}, {5, 9}};
    const size_t length = sizeof cells / sizeof cells[0];
    /* This list borrows the array, so it must not be pushed to or freed. */
    const cell_list list = {cells, length, length};
    const posn wanted = {5, 9};

    const size_t times = num_occurrences(cells_as_slice(&list), &wanted);
    printf("num_occurrences returned %zu\n", times);
    return 0;
}
