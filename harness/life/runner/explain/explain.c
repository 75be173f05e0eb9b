/* `make explain`: generations, stage by stage. */
#include "life/patterns/pattern.h"
#include "life/runner/board.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, MAX_LABELED_WIDTH = 24, MAX_GENERATIONS = 100 };

/* How many squares are drawn as `wanted`. */
static int tally(const board *grid, stage shown, char wanted) {
    int total = 0;
    for (const char *at = grid->squares[shown]; *at != '\0'; at++) {
        total += *at == wanted;
    }
    return total;
}

static void draw(const board *grid, stage shown) {
    const size_t width = grid->area.width;
    /* Each coordinate must fit in two columns, and each row on the screen. */
    const bool labeled =
        width <= MAX_LABELED_WIDTH &&
        view_covers((viewport){{-9, -9}, 109, 109}, grid->area);
    for (size_t i = 0; labeled && i < width; i++) {
        printf("%*" PRId64 "%s", i == 0 ? 8 : 3, board_cell(grid, i).x,
               i + 1 == width ? "\n" : "");
    }
    for (size_t row = 0; row < grid->area.height; row++) {
        if (labeled) {
            printf("%5" PRId64, board_cell(grid, row * width).y);
        }
        for (size_t i = row * width; i < (row + 1) * width; i++) {
            printf("%*c", labeled ? 3 : 2, grid->squares[shown][i]);
        }
        putchar('\n');
    }
}

static void print_stages(const board *grid) {
    const int live = tally(grid, BEFORE, 'O');
    const int squares = (int)(grid->area.width * grid->area.height);
    const int next = tally(grid, AFTER, 'O');

    printf("1. The world: %d live cell%s. x runs across and y down, from "
           "(%" PRId64 ",%" PRId64 ").\n",
           live, live == 1 ? "" : "s", grid->area.origin.x,
           grid->area.origin.y);
    draw(grid, BEFORE);
    printf("\n2. The neighbour counts. all_neighbors lists %d cells, of which "
           "%d differ;\n   frequencies counts how often each one appears.\n",
           8 * live, squares - tally(grid, COUNTS, '.'));
    draw(grid, COUNTS);
    printf("\n3. The rules, which alive and live_pairs apply.\n"
           "   + born: %d (dead, with 3)   O survive: %d (live, with 2 or 3)   "
           "x die: %d\n",
           tally(grid, CHANGES, '+'), tally(grid, CHANGES, 'O'),
           tally(grid, CHANGES, 'x'));
    draw(grid, CHANGES);
    printf("\n4. The result of next_generation: %d live cell%s.\n", next,
           next == 1 ? "" : "s");
    draw(grid, AFTER);
}

/* Replaces `world` with the generation that `grid` has worked out. */
static bool advance(const board *grid, cell_list *world) {
    world->length = 0;
    for (size_t i = 0; grid->squares[AFTER][i] != '\0'; i++) {
        if (grid->squares[AFTER][i] == 'O' &&
            !cell_list_push(world, board_cell(grid, i))) {
            return false;
        }
    }
    return true;
}

/* As CELLS takes them, and in the order of the tutor's reports. */
static void print_cells(cell_list *world) {
    enum { MOST_LISTED = 40, WIDTH = 80 };
    cell_list_sort(world);
    size_t column = 0;
    for (size_t i = 0; world->length <= MOST_LISTED && i < world->length; i++) {
        const short_string cell = string_of(
            " (%" PRId64 ",%" PRId64 ")", world->items[i].x, world->items[i].y);
        if (column == 0 || column + strlen(cell.chars) > WIDTH) {
            fputs(column == 0 ? "  " : "\n  ", stdout);
            column = 2;
        }
        fputs(cell.chars, stdout);
        column += strlen(cell.chars);
    }
    fputs(column > 0 ? "\n" : "", stdout);
}

static bool explain(cell_list *world, uint64_t generations,
                    pattern_error *error) {
    world_drop_repeats(world);
    for (uint64_t done = 0; done < generations; done++) {
        board grid;
        if (!board_fill(&grid, world)) {
            return pattern_fail(
                error, 0,
                "%s large to draw in stages, where the limit is %d by %d "
                "cells%s",
                done == 0 ? "too" : "it has grown too", BOARD_SIDE - 2,
                BOARD_SIDE - 2, done == 0 ? "; try glider" : "");
        }
        if (generations > 1) {
            printf("%s==== From generation %" PRIu64 " to %" PRIu64 " ====\n",
                   done > 0 ? "\n" : "", done, done + 1);
        }
        print_stages(&grid);
        if (!advance(&grid, world)) {
            return pattern_fail(error, 0, "out of memory");
        }
        print_cells(world);
        if (world->length == 0 && done + 1 < generations) {
            puts("\nNo cell is left, so every later generation is empty too.");
            break;
        }
    }
    return true;
}

static _Noreturn void refuse(const char *why) {
    fprintf(stderr, "%s\n", why);
    exit(EXIT_USAGE);
}

static uint64_t count_generations(const char *typed) {
    uint64_t count = 0;
    text error = {0};
    if (!option_number("GENERATIONS", typed, &count, &error)) {
        refuse(error.chars);
    }
    if (count < 1 || count > MAX_GENERATIONS) {
        refuse(STRING("GENERATIONS goes from 1 to %d. To watch more: make run",
                      MAX_GENERATIONS));
    }
    return count;
}

int main(int argc, char **argv) {
    const bool wants_list = argc > 1 && strcmp(argv[1], "--list") == 0;
    const char *const cells = option(argv, "CELLS", NULL);
    const char *name = option(argv, "PATTERN", NULL);
    if (argc > 1 && !wants_list && !is_option(argv[1])) {
        refuse("The only ARGS that explain takes is --list.");
    }
    if (name != NULL && cells != NULL) {
        refuse("Give PATTERN or CELLS, not both.");
    }
    name = cells != NULL ? "CELLS" : name != NULL ? name : "glider";
    const uint64_t generations =
        count_generations(option(argv, "GENERATIONS", "1"));

    cell_list world = {0};
    pattern_error error = {0};
    if (wants_list) {
        source_list(stdout);
    } else if (cells != NULL && !typed_cells_read(cells, &world, &error)) {
        pattern_report("explain", name, &error);
        fputs("Give each cell as x,y and put quotes round them all: "
              "CELLS='(0,0) (0,1) (-1,2)'\n",
              stderr);
    } else if ((cells == NULL && !source_load(name, DEFAULT_SOUP, world_add_run,
                                              &world, &error)) ||
               !explain(&world, generations, &error)) {
        fflush(stdout);
        pattern_report("explain", name, &error);
    }
    cell_list_free(&world);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("explain: cannot write the output");
        return EXIT_FAILURE;
    }
    return pattern_failed(&error) ? EXIT_FAILURE : EXIT_SUCCESS;
}
