#include "life/runner/board.h"

#include "life/patterns/pattern.h"

/* Each stage of a dead and of a live cell, with 0 to 8 neighbours. */
static const char *const rules[STAGE_COUNT][2] = {
    [BEFORE] = {".........", "OOOOOOOOO"},
    [COUNTS] = {".12345678", ".12345678"},
    [CHANGES] = {"...+.....", "xxOOxxxxx"},
    [AFTER] = {"...O.....", "..OO....."},
};

bool board_fill(board *grid, const cell_list *world) {
    const viewport area = grid->area = view_widen(world_bounds(world), 1);
    if (area.width > BOARD_SIDE || area.height > BOARD_SIDE) {
        return false;
    }
    bool live[BOARD_SIDE][BOARD_SIDE] = {{false}};
    int counts[BOARD_SIDE][BOARD_SIDE] = {{0}};
    for (size_t i = 0; i < world->length; i++) {
        const int64_t x = world->items[i].x - area.origin.x;
        const int64_t y = world->items[i].y - area.origin.y;
        for (int near = 0; near < 9 && !live[y][x]; near++) {
            counts[y + near / 3 - 1][x + near % 3 - 1] += near != 4;
        }
        live[y][x] = true;
    }
    for (stage shown = BEFORE; shown < STAGE_COUNT; shown++) {
        for (size_t y = 0; y < area.height; y++) {
            for (size_t x = 0; x < area.width; x++) {
                grid->squares[shown][y][x] =
                    rules[shown][live[y][x]][counts[y][x]];
            }
        }
    }
    return true;
}

posn board_cell(const board *grid, size_t row, size_t column) {
    return posn_shift(grid->area.origin, (posn){(int64_t)column, (int64_t)row});
}

void board_write_svg(FILE *to, const board *grid) {
    svg_begin(to, grid->area, 0,
              "Neighbour counts: live cells are dark, and births are green");
    for (size_t row = 0; row < grid->area.height; row++) {
        for (size_t column = 0; column < grid->area.width; column++) {
            const bool live = grid->squares[BEFORE][row][column] == 'O';
            const char count = grid->squares[COUNTS][row][column];
            posn cell = board_cell(grid, row, column);
            if (grid->squares[CHANGES][row][column] != '.') {
                svg_cells(to, grid->area, &(cell_list){&cell, 1, 1},
                          live ? SVG_LIVE : SVG_BORN);
            }
            if (live || count != '.') {
                svg_text(to, (double)column + 0.5, (double)row + 0.72, 0.6,
                         live ? SVG_PAPER : SVG_LIVE,
                         STRING("%c", count == '.' ? '0' : count));
            }
        }
    }
    svg_end(to, grid->area);
}
