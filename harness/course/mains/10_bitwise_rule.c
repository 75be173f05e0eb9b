#include "life.h"

#include <stdio.h>

int main(void) {
    /* Only bit 0 of lane 0 is in use. All that is left out is 0. */
    const neighborhood cells = {
        .north_west = {1}, .north = {1}, .north_east = {1}};

    const cell_word result = bitwise_rule(&cells);
    printf("bit 0 of the result is %d\n", (int)(result[0] & 1));
    return 0;
}
