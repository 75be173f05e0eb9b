/* `make explain`: generations, stage by stage. */
#include "life/runner/board.h"
#include "life/runner/explain/typed_cells.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, MAX_LABELED_WIDTH = 24, MAX_GENERATIONS = 100 };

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

/* Replaces `world` with the generation that `grid` has worked out. */
static bool advance(const board *grid, cell_list *world) {
    world->length = 0;
    for (size_t row = 0; row < grid->area.height; row++) {
        for (size_t column = 0; column < grid->area.width; column++) {
            if (after(grid->squares[row][column]) == 'O' &&
                !cell_list_push(world, board_cell(grid, row, column))) {
                return false;
            }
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

typedef struct {
    const char *pattern, *cells; /* at most one is not NULL */
    uint64_t generations;
    bool wants_list;
} explain_request;

static bool read_request(char *const *arguments, explain_request *asked,
                         text *error) {
    *asked = (explain_request){.cells = option(arguments, "CELLS", NULL)};
    const char *const count = option(arguments, "GENERATIONS", "1");
    for (; *arguments != NULL; arguments++) {
        const char *const word = *arguments;
        if (strcmp(word, "--list") == 0) {
            asked->wants_list = true;
        } else if (starts_with(word, "CELLS=") ||
                   starts_with(word, "GENERATIONS=")) {
            continue;
        } else if (asked->pattern != NULL || starts_with(word, "--")) {
            text_add(error, "Usage: explain [PATTERN | CELLS=cells | --list] "
                            "[GENERATIONS=number]");
            return false;
        } else {
            asked->pattern = word;
        }
    }
    if (asked->pattern != NULL && asked->cells != NULL) {
        text_add(error, "Give PATTERN or CELLS, not both.");
    } else if (option_number("GENERATIONS", count, &asked->generations,
                             error) &&
               (asked->generations < 1 ||
                asked->generations > MAX_GENERATIONS)) {
        text_addf(error,
                  "GENERATIONS goes from 1 to %d. To watch more: make run",
                  MAX_GENERATIONS);
    }
    return error->length == 0;
}

static bool load_and_explain(const explain_request *asked) {
    const char *const name = asked->cells != NULL     ? "CELLS"
                             : asked->pattern != NULL ? asked->pattern
                                                      : "glider";
    cell_list world = {0};
    pattern_error error = {0};
    const bool is_loaded =
        asked->cells != NULL
            ? typed_cells_read(asked->cells, &world, &error)
            : source_load(name, DEFAULT_SOUP, world_add_run, &world, &error);
    const bool ok = is_loaded && explain(&world, asked->generations, &error);
    if (!ok) {
        fflush(stdout);
        pattern_report("explain", name, &error);
    }
    if (!is_loaded && asked->cells != NULL) {
        fputs("Give each cell as x,y and put quotes round them all: "
              "CELLS='(0,0) (0,1) (-1,2)'\n",
              stderr);
    }
    cell_list_free(&world);
    return ok;
}

int main(int argc, char **argv) {
    explain_request asked;
    text error = {0};
    if (!read_request(argv + (argc > 0), &asked, &error)) {
        fprintf(stderr, "%s\n", text_string(&error));
        text_free(&error);
        return EXIT_USAGE;
    }
    if (asked.wants_list) {
        source_list(stdout);
    } else if (!load_and_explain(&asked)) {
        return EXIT_FAILURE;
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("explain: cannot write the output");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
