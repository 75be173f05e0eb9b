#include "life.h"

#include <stdio.h>

int main(void) {
    /* These two lists borrow arrays, so they must not be pushed to or freed. */
    posn cells[] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                    {1, 0},   {-1, 1}, {0, 1},  {1, 1}};
    const cell_list ring = {cells, 8, 8};
    const posn places[] = {{0, 0}, {1, 1}, {2, 0}, {2, 1}};
    count_pair counted[] = {
        {&places[0], 8}, {&places[1], 2}, {&places[2], 3}, {&places[3], 2}};
    const pair_list some = {counted, 4, 4};
    pair_list result = {0};

    const bool ok = live_pairs(&ring, &some, &result);
    printf("live_pairs returned %s, with:\n", ok ? "true" : "false");
    pair_list_print(&result);

    pair_list_free(&result);
    return 0;
}
