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

typedef struct {
    posn low, end; /* what is in view; `end` is just outside it */
    tiles_run_fn visit;
    void *context;
    posn first; /* a run held back in case the next tile continues it */
    uint64_t length;
} tour;

/* `start` plus `size`, or the edge of the plane if that is nearer. */
static int64_t end_of(int64_t start, uint64_t size) {
    const uint64_t room = (uint64_t)COORDINATE_LIMIT - (uint64_t)start;
    return size < room ? (int64_t)((uint64_t)start + size) : COORDINATE_LIMIT;
}

static bool in_view(const tour *along, posn corner) {
    return corner.x < along->end.x && along->low.x < corner.x + TILE_SIDE &&
           corner.y < along->end.y && along->low.y < corner.y + TILE_SIDE;
}

static bool release_run(const tour *along) {
    return along->length == 0 ||
           along->visit(along->first, along->length, along->context);
}

/* Takes in the cells from `first` up to `end_x`, as far as they are in view. */
static bool take_run(tour *along, posn first, int64_t end_x) {
    first.x = larger(first.x, along->low.x);
    end_x = smaller(end_x, along->end.x);
    if (first.x >= end_x) {
        return true;
    }
    if (first.y != along->first.y ||
        first.x != along->first.x + (int64_t)along->length) {
        if (!release_run(along)) {
            return false;
        }
        along->first = first;
    }
    along->length = (uint64_t)(end_x - along->first.x);
    return true;
}

static bool take_row(tour *along, const tile *from, int64_t y) {
    uint64_t bits = tile_rows(from)[y - from->corner.y] >> TILE_MARGIN;
    int64_t x = from->corner.x;
    while (bits != 0) {
        const int dead = __builtin_ctzll(bits);
        const int live = __builtin_ctzll(~(bits >> dead));
        if (!take_run(along, (posn){x + dead, y}, x + dead + live)) {
            return false;
        }
        bits >>= dead + live;
        x += dead + live;
    }
    return true;
}

/* Reads across `count` tiles that lie level with each other, row by row. */
static bool take_band(tour *along, tile *const *band, size_t count) {
    const int64_t top = band[0]->corner.y;
    const int64_t end = smaller(top + TILE_SIDE, along->end.y);
    for (int64_t y = larger(top, along->low.y); y < end; y++) {
        for (size_t i = 0; i < count; i++) {
            if (!take_row(along, band[i], y)) {
                return false;
            }
        }
    }
    return true;
}

static bool take_tiles(tour *along, const tile_list *sorted) {
    for (size_t start = 0, end = 0; start < sorted->length; start = end) {
        while (end < sorted->length &&
               sorted->items[end]->corner.y == sorted->items[start]->corner.y) {
            end++;
        }
        if (!take_band(along, sorted->items + start, end - start)) {
            return false;
        }
    }
    return release_run(along);
}

tiles_status tiles_visit(const tile_world *world, const viewport *view,
                         tiles_run_fn visit, void *context) {
    tour along = {.low = {-COORDINATE_LIMIT, -COORDINATE_LIMIT},
                  .end = {COORDINATE_LIMIT, COORDINATE_LIMIT},
                  .visit = visit,
                  .context = context};
    if (view != NULL) {
        along.low = view->origin;
        along.end = (posn){end_of(view->origin.x, view->width),
                           end_of(view->origin.y, view->height)};
    }
    tile_list seen = {0};
    for (tile *at = tile_map_next(&world->map, NULL); at != NULL;
         at = tile_map_next(&world->map, at)) {
        if (in_view(&along, at->corner) && !tile_list_push(&seen, at)) {
            tile_list_free(&seen);
            return TILES_NO_MEMORY;
        }
    }
    tile_list_sort(&seen);
    const bool finished = take_tiles(&along, &seen);
    tile_list_free(&seen);
    return finished ? TILES_OK : TILES_STOPPED;
}
