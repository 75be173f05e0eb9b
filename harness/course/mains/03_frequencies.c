#include "life.h"

#include <stdio.h>

int main(void) {
    posn cells[] = {{3, 5}, {2, 0}, {8, 9}, {3, 5}, {8, 9}};
    const size_t length = sizeof cells / sizeof cells[0];
    /* This list borrows the array, so it must not be pushed to or freed. */
    const cell_list list = {cells, length, length};
    pair_list result = {0};

    const bool ok = frequencies(cells_as_slice(&list), &result);
    printf("frequencies returned %s, with:\n", ok ? "true" : "false");
    pair_list_print(&result);

    pair_list_free(&result);
    return 0;
}
