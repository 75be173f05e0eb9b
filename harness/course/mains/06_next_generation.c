#include "life.h"

#include <stdio.h>

int main(void) {
    cell_list blinker = {0};
    cell_list result = {0};

    if (world_blinker(&blinker)) {
        cell_list_print(&blinker);
        const bool ok = next_generation(&blinker, &result);
        printf("next_generation returned %s, with:\n", ok ? "true" : "false");
        cell_list_print(&result);
    }

    cell_list_free(&result);
    cell_list_free(&blinker);
    return 0;
}
