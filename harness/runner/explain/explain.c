/* `make explain`: one generation, stage by stage. */
#include "patterns/source.h"
#include "patterns/world.h"
#include "runner/board.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, MAX_LABELED_WIDTH = 24 };

typedef char (*symbol_fn)(square here);

static char before(square here) {
    return here.live ? 'O' : '.';
}

static char count(square here) {
    return ".12345678"[here.count];
}

static char change(square here) {
    static const char symbols[] = {
        [STAYS_DEAD] = '.', [IS_BORN] = '+', [SURVIVES] = 'O', [DIES] = 'x'};
    return symbols[here.outcome];
}

static char after(square here) {
    return here.outcome == IS_BORN || here.outcome == SURVIVES ? 'O' : '.';
}

/* How many squares are drawn as `wanted`. */
static int tally(const board *grid, symbol_fn symbol, char wanted) {
    int total = 0;
    for (size_t row = 0; row < grid->area.height; row++) {
        for (size_t column = 0; column < grid->area.width; column++) {
            total += symbol(grid->squares[row][column]) == wanted;
        }
    }
    return total;
}

/* Whether every coordinate fits in two columns, and every row on the screen. */
static bool has_labels(viewport area) {
    return area.width <= MAX_LABELED_WIDTH &&
           view_covers((viewport){{-9, -9}, 109, 109}, area);
}

static void draw(const board *grid, symbol_fn symbol) {
    const bool labeled = has_labels(grid->area);
    if (labeled) {
        printf("     ");
        for (size_t column = 0; column < grid->area.width; column++) {
            printf("%3" PRId64, board_cell(grid, 0, column).x);
        }
        putchar('\n');
    }
    for (size_t row = 0; row < grid->area.height; row++) {
        if (labeled) {
            printf("%5" PRId64, board_cell(grid, row, 0).y);
        }
        for (size_t column = 0; column < grid->area.width; column++) {
            printf("%*c", labeled ? 3 : 2, symbol(grid->squares[row][column]));
        }
        putchar('\n');
    }
}

static const char *plural(int number) {
    return number == 1 ? "" : "s";
}

static void print_stages(const board *grid) {
    const int live = tally(grid, before, 'O');
    const int squares = (int)(grid->area.width * grid->area.height);
    const int next = tally(grid, after, 'O');

    printf("1. The world: %d live cell%s. x runs across and y down, from "
           "(%" PRId64 ",%" PRId64 ").\n",
           live, plural(live), grid->area.origin.x, grid->area.origin.y);
    draw(grid, before);
    printf("\n2. The neighbour counts. all_neighbors lists %d cells, of which "
           "%d differ;\n   frequencies counts how often each one appears.\n",
           8 * live, squares - tally(grid, count, '.'));
    draw(grid, count);
    printf("\n3. The rules, which alive and live_pairs apply.\n"
           "   + born: %d (dead, with 3)   O survive: %d (live, with 2 or 3)   "
           "x die: %d\n",
           tally(grid, change, '+'), tally(grid, change, 'O'),
           tally(grid, change, 'x'));
    draw(grid, change);
    printf("\n4. The result of next_generation: %d live cell%s.\n", next,
           plural(next));
    draw(grid, after);
}

static bool load(const char *name, board *grid) {
    cell_list cells = {0};
    pattern_error error;
    const bool ok =
        source_load(name, DEFAULT_SOUP, world_add_run, &cells, &error) &&
        board_fill(grid, &cells);
    cell_list_free(&cells);
    if (!ok) {
        /* This is the cause only if loading gave none. */
        pattern_fail(&error, 0,
                     "too large to draw in stages, where the limit is %d by %d "
                     "cells; try glider",
                     BOARD_SIDE - 2, BOARD_SIDE - 2);
        pattern_report("explain", name, &error);
    }
    return ok;
}

int main(int argc, char **argv) {
    const char *const name = argc > 1 ? argv[argc - 1] : "glider";
    board grid;
    if (argc > 1 && strcmp(argv[1], "--list") == 0) {
        source_list(stdout);
    } else if (argc > 2 || starts_with(name, "--")) {
        fputs("Usage: explain [PATTERN | --list]\n", stderr);
        return EXIT_USAGE;
    } else if (load(name, &grid)) {
        print_stages(&grid);
    } else {
        return EXIT_FAILURE;
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("explain: cannot write the output");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
