#include "life/cells.h"

static bool push_all(const posn *cells, size_t count, cell_list *out) {
    for (size_t i = 0; i < count; i++) {
        if (!cell_list_push(out, cells[i])) {
            return false;
        }
    }
    return true;
}

bool world_block(cell_list *out) {
    const posn cells[] = {{0, 0}, {0, 1}, {1, 0}, {1, 1}};
    return push_all(cells, sizeof cells / sizeof *cells, out);
}

bool world_blinker(cell_list *out) {
    const posn cells[] = {{0, 0}, {0, 1}, {0, 2}};
    return push_all(cells, sizeof cells / sizeof *cells, out);
}

bool world_glider(cell_list *out) {
    const posn cells[] = {{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};
    return push_all(cells, sizeof cells / sizeof *cells, out);
}

/* From 0 up to, but never, 1, and the same on every machine, which rand() is
 * not. This is SplitMix64, by Steele, Lea and Flood. */
static double next_fraction(uint64_t *state) {
    *state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = *state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return (double)((bits ^ (bits >> 31)) >> 11) * 0x1p-53;
}

bool world_random(viewport area, double density, uint64_t seed,
                  cell_list *out) {
    for (size_t row = 0; row < area.height; row++) {
        for (size_t column = 0; column < area.width; column++) {
            const posn offset = {(int64_t)column, (int64_t)row};
            if (next_fraction(&seed) < density &&
                !cell_list_push(out, posn_shift(area.origin, offset))) {
                return false;
            }
        }
    }
    return true;
}
