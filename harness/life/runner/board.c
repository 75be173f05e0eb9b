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
    const viewport area = view_widen(world_bounds(world), 1);
    *grid = (board){.area = area};
    if (area.width > BOARD_SIDE || area.height > BOARD_SIDE) {
        return false;
    }
    for (size_t square = 0; square < area.width * area.height; square++) {
        const posn cell = board_cell(grid, square);
        const viewport block = view_around(cell, 3, 3);
        const bool live = cell_list_contains(world, cell);
        int in_block = 0;
        for (size_t i = 0; i < world->length; i++) {
            in_block += view_has_cell(block, world->items[i]);
        }
        for (stage shown = BEFORE; shown < STAGE_COUNT; shown++) {
            grid->squares[shown][square] = rules[shown][live][in_block - live];
        }
    }
    return true;
}

posn board_cell(const board *grid, size_t square) {
    const posn offset = {(int64_t)(square % grid->area.width),
                         (int64_t)(square / grid->area.width)};
    return posn_shift(grid->area.origin, offset);
}

void board_write_svg(FILE *to, const board *grid) {
    const viewport area = grid->area;
    svg_begin(to, area, 0,
              "Neighbour counts: live cells are dark, and births are green");
    for (size_t square = 0; square < area.width * area.height; square++) {
        const bool live = grid->squares[BEFORE][square] == 'O';
        const char count = grid->squares[COUNTS][square];
        posn cell = board_cell(grid, square);
        if (grid->squares[CHANGES][square] != '.') {
            svg_cells(to, area, &(cell_list){&cell, 1, 1},
                      live ? SVG_LIVE : SVG_BORN);
        }
        if (live || count != '.') {
            svg_text(to, (double)(cell.x - area.origin.x) + 0.5,
                     (double)(cell.y - area.origin.y) + 0.72, 0.6,
                     live ? SVG_PAPER : SVG_LIVE,
                     STRING("%c", count == '.' ? '0' : count));
        }
    }
    svg_end(to, area);
}
