#include "life.h"

#include <stdio.h>

int main(void) {
    const posn cell = {1, 1};
    const count_pair with_three = {&cell, 3};
    cell_list blinker = {0};

    if (world_blinker(&blinker)) {
        const bool result = alive(&blinker, with_three);
        printf("alive returned %s\n", result ? "true" : "false");
    }

    cell_list_free(&blinker);
    return 0;
}
