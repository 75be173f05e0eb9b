#include "life/runner/board.h"

#include "life/patterns/pattern.h"

/* Conway's rules: for a dead and for a live cell, with 0 to 8 neighbours. */
static const outcome rules[2][9] = {
    {[3] = IS_BORN},
    {DIES, DIES, SURVIVES, SURVIVES, DIES, DIES, DIES, DIES, DIES},
};

/* How many squares are live in the three-by-three around one. */
static int block_total(const board *grid, size_t row, size_t column) {
    int total = 0;
    for (size_t i = 0; i < 9; i++) {
        /* Before the first row or column, these wrap to far beyond the last. */
        const size_t y = row + i / 3 - 1;
        const size_t x = column + i % 3 - 1;
        total += y < BOARD_SIDE && x < BOARD_SIDE && grid->squares[y][x].live;
    }
    return total;
}

bool board_fill(board *grid, const cell_list *world) {
    *grid = (board){.area = view_widen(world_bounds(world), 1)};
    const viewport area = grid->area;
    if (area.width > BOARD_SIDE || area.height > BOARD_SIDE) {
        return false;
    }
    for (size_t i = 0; i < world->length; i++) {
        const posn cell = world->items[i];
        grid->squares[cell.y - area.origin.y][cell.x - area.origin.x].live =
            true;
    }
    for (size_t row = 0; row < area.height; row++) {
        for (size_t column = 0; column < area.width; column++) {
            square *const here = &grid->squares[row][column];
            here->count = block_total(grid, row, column) - here->live;
            here->outcome = rules[here->live][here->count];
        }
    }
    return true;
}

posn board_cell(const board *grid, size_t row, size_t column) {
    return posn_shift(grid->area.origin, (posn){(int64_t)column, (int64_t)row});
}

void board_write_svg(FILE *to, const board *grid) {
    svg_begin(to, grid->area,
              "Neighbour counts: live cells are dark, and births are green");
    for (size_t row = 0; row < grid->area.height; row++) {
        for (size_t column = 0; column < grid->area.width; column++) {
            const square here = grid->squares[row][column];
            posn cell = board_cell(grid, row, column);
            if (here.outcome != STAYS_DEAD) {
                svg_cells(to, grid->area, &(cell_list){&cell, 1, 1},
                          here.live ? SVG_LIVE : SVG_BORN);
            }
            if (here.live || here.count > 0) {
                svg_digit(to, grid->area, cell, here.count,
                          here.live ? SVG_PAPER : SVG_LIVE);
            }
        }
    }
    svg_end(to, grid->area);
}
