/* The inner loop: the next few generations of one tile.
 *
 * A row of a tile is a uint64_t. Its 56 cells lie in the middle, leftmost in
 * the lowest bit, and the 4 bits on either side are 0. Filled from the tiles
 * around, those margins hold all that can reach the tile in 4 generations.
 *
 * Every name here starts with tile_ or TILE_, for the reason given in kernel.c.
 */
#ifndef LIFE_ENGINE_KERNEL_H
#define LIFE_ENGINE_KERNEL_H

#include <stdint.h>

#define TILE_MARGIN 4
#define TILE_SIDE (64 - 2 * TILE_MARGIN)

/* A tile and the eight around it are numbered in reading order, so direction
 * `d` is the opposite of TILE_DIRECTIONS - 1 - d. */
enum {
    TILE_NORTH_WEST,
    TILE_NORTH,
    TILE_NORTH_EAST,
    TILE_WEST,
    TILE_SELF,
    TILE_EAST,
    TILE_SOUTH_WEST,
    TILE_SOUTH,
    TILE_SOUTH_EAST,
    TILE_DIRECTIONS,
};

/* Bit d stands for direction d. */
typedef unsigned tile_directions;

/* Of three tiles side by side, as bits 0 to 2, those that are within reach of
 * the given columns of the middle one. */
static inline tile_directions tile_reach_across(uint64_t columns) {
    const tile_directions west = columns << (64 - 2 * TILE_MARGIN) != 0;
    const tile_directions middle = columns != 0;
    const tile_directions east = columns >> (64 - 2 * TILE_MARGIN) != 0;
    return west | middle << 1 | east << 2;
}

/* The tiles within reach of some cells, given the columns that they occupy in
 * the top TILE_MARGIN rows, in all the rows, and in the bottom ones. */
static inline tile_directions tile_reach(uint64_t top, uint64_t anywhere,
                                         uint64_t bottom) {
    return tile_reach_across(top) << TILE_NORTH_WEST |
           tile_reach_across(anywhere) << TILE_WEST |
           tile_reach_across(bottom) << TILE_SOUTH_WEST;
}

/* Writes to `next` the rows of around[TILE_SELF] after `generations`, at most
 * TILE_MARGIN. Returns the tiles that are within reach of a changed cell. */
typedef tile_directions
tile_kernel(const uint64_t *const around[TILE_DIRECTIONS], unsigned generations,
            uint64_t next[TILE_SIDE]);

/* One source, compiled twice. The second is built only for x86-64. */
tile_kernel tile_kernel_portable, tile_kernel_avx2;

#endif
