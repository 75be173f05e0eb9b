#include "life.h"

#include <stdio.h>

int main(void) {
    const posn cell = {1, 1};
    cell_list around = {0};

    const bool ok = neighbors(cell, &around);
    printf("neighbors returned %s, with:\n", ok ? "true" : "false");
    cell_list_print(&around);

    cell_list_free(&around);
    return 0;
}
