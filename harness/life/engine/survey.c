/* Reading a world: how many cells it has, where they lie, and the cells. */
#include "life/engine/tiles.h"

#include "life/patterns/pattern.h"

uint64_t tiles_population(const tile_world *world) {
    uint64_t population = 0;
    for (size_t i = 0; i < world->all.length; i++) {
        const uint64_t *const rows = tile_rows(world->all.items[i]);
        for (int y = 0; y < TILE_SIDE; y++) {
            population += (uint64_t)__builtin_popcountll(rows[y]);
        }
    }
    return population;
}

static viewport tile_bounds(const tile *of) {
    const uint64_t *rows = tile_rows(of);
    const uint64_t columns = rows_merged(rows, TILE_SIDE) >> TILE_MARGIN;
    if (columns == 0) {
        return (viewport){0};
    }
    int top = 0;
    while (rows[top] == 0) {
        top++;
    }
    int bottom = TILE_SIDE;
    while (rows[bottom - 1] == 0) {
        bottom--;
    }
    /* These count the zeros below the lowest 1 and above the highest. */
    const int left = __builtin_ctzll(columns);
    const int right = 64 - __builtin_clzll(columns);
    return (viewport){posn_shift(of->corner, (posn){left, top}),
                      (size_t)(right - left), (size_t)(bottom - top)};
}

viewport tiles_bounds(const tile_world *world) {
    viewport bounds = {0};
    for (size_t i = 0; i < world->all.length; i++) {
        bounds = view_union(bounds, tile_bounds(world->all.items[i]));
    }
    return bounds;
}

/* Whether a tile's side from `corner` meets the `size` cells from `start`. */
static bool overlaps(int64_t corner, int64_t start, uint64_t size) {
    return corner < start ? start < corner + TILE_SIDE
                          : (uint64_t)corner - (uint64_t)start < size;
}

/* Reads across `count` tiles that lie level with each other, row by row. */
static bool take_band(tile *const *band, size_t count, cell_list *out) {
    for (int y = 0; y < TILE_SIDE; y++) {
        for (size_t i = 0; i < count; i++) {
            for (uint64_t bits = tile_rows(band[i])[y] >> TILE_MARGIN;
                 bits != 0; bits &= bits - 1) {
                const posn offset = {__builtin_ctzll(bits), y};
                if (!cell_list_push(out, posn_shift(band[i]->corner, offset))) {
                    return false;
                }
            }
        }
    }
    return true;
}

bool tiles_cells(tile_world *world, const viewport *view, cell_list *out) {
    tile_list seen = {world->awake.items, 0}; /* That is idle between passes. */
    for (size_t i = 0; i < world->all.length; i++) {
        tile *const at = world->all.items[i];
        if (view == NULL ||
            (overlaps(at->corner.x, view->origin.x, view->width) &&
             overlaps(at->corner.y, view->origin.y, view->height))) {
            seen.items[seen.length++] = at;
        }
    }
    tile_list_sort(&seen);
    bool ok = true;
    for (size_t start = 0, end = 0; ok && start < seen.length; start = end) {
        while (end < seen.length &&
               seen.items[end]->corner.y == seen.items[start]->corner.y) {
            end++;
        }
        ok = take_band(seen.items + start, end - start, out);
    }
    return ok;
}
