/* Reading a world: how many cells it has, where they lie, and the cells. */
#include "life/engine/world.h"

static int64_t smaller(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t larger(int64_t a, int64_t b) {
    return a > b ? a : b;
}

uint64_t tiles_population(const tile_world *world) {
    uint64_t population = 0;
    for (const tile *at = tile_map_next(&world->map, NULL); at != NULL;
         at = tile_map_next(&world->map, at)) {
        for (int y = 0; y < TILE_SIDE; y++) {
            population += (uint64_t)__builtin_popcountll(tile_rows(at)[y]);
        }
    }
    return population;
}

viewport tiles_bounds(const tile_world *world) {
    posn least = {INT64_MAX, INT64_MAX};
    posn most = {INT64_MIN, INT64_MIN};
    for (const tile *at = tile_map_next(&world->map, NULL); at != NULL;
         at = tile_map_next(&world->map, at)) {
        posn low, high;
        if (rows_bounds(tile_rows(at), at->corner, &low, &high)) {
            least = (posn){smaller(least.x, low.x), smaller(least.y, low.y)};
            most = (posn){larger(most.x, high.x), larger(most.y, high.y)};
        }
    }
    if (least.x > most.x) {
        return (viewport){0};
    }
    return (viewport){least, (size_t)(most.x - least.x) + 1,
                      (size_t)(most.y - least.y) + 1};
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

tiles_status tiles_cells(const tile_world *world, const viewport *view,
                         cell_list *out) {
    tile_list seen = {0};
    bool ok = true;
    for (tile *at = tile_map_next(&world->map, NULL); ok && at != NULL;
         at = tile_map_next(&world->map, at)) {
        if (view == NULL ||
            (overlaps(at->corner.x, view->origin.x, view->width) &&
             overlaps(at->corner.y, view->origin.y, view->height))) {
            ok = tile_list_push(&seen, at);
        }
    }
    tile_list_sort(&seen);
    for (size_t start = 0, end = 0; ok && start < seen.length; start = end) {
        while (end < seen.length &&
               seen.items[end]->corner.y == seen.items[start]->corner.y) {
            end++;
        }
        ok = take_band(seen.items + start, end - start, out);
    }
    tile_list_free(&seen);
    return ok ? TILES_OK : TILES_NO_MEMORY;
}
