#include "life/runner/runner.h"

#include "life/runner/board.h"
#include "life/steps.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    FRAME_MARGIN = 6,
    FRAME_MAX_WIDTH = 79,
    FRAME_MAX_HEIGHT = 21,
    ANIMATION_FRAMES = 24, /* whole turns of the periods 1, 2, 3 and 4 */
    ANIMATION_MAX_FRAMES = 1000,
    ANIMATION_DELAY = 400,
};

static bool check_area(viewport view) {
    if (!is_small_enough_to_picture(view)) {
        fprintf(stderr,
                "life: the world is %zu by %zu cells, too large to write out "
                "in full; use --print rle, or --print grid with --viewport\n",
                view.width, view.height);
        return false;
    }
    return true;
}

static bool print_grid(universe *world, viewport view) {
    if (!check_area(view)) {
        return false;
    }
    const size_t size = canvas_size(view);
    char *const canvas = calloc(size, 1);
    cell_list cells = {0};
    const bool ok = canvas != NULL && universe_cells(world, &view, &cells);
    if (ok) {
        draw_world(&cells, view, canvas);
        fwrite(canvas, 1, strnlen(canvas, size), stdout);
    } else {
        world->failure = "out of memory";
    }
    cell_list_free(&cells);
    free(canvas);
    return ok || report_failure(world);
}

static bool print_cells(universe *world, const options *chosen) {
    const viewport view = options_view(chosen, universe_bounds(world));
    if (chosen->print == PRINT_CELLS && !check_area(view)) {
        return false;
    }
    static const write_fn writers[] = {[PRINT_LIFE106] = write_life106,
                                       [PRINT_RLE] = write_rle,
                                       [PRINT_CELLS] = write_plaintext,
                                       [PRINT_SVG] = write_svg};
    cell_list cells = {0};
    const bool ok = universe_cells(world, &view, &cells);
    if (ok && chosen->has_view) {
        svg_world(stdout, &cells, view);
    } else if (ok) {
        writers[chosen->print](stdout, &cells);
    }
    cell_list_free(&cells);
    return ok || report_failure(world);
}

static bool print_counts(universe *world) {
    cell_list cells = {0};
    board grid;
    bool ok = universe_cells(world, NULL, &cells) || report_failure(world);
    if (ok && board_fill(&grid, &cells)) {
        board_write_svg(stdout, &grid);
    } else if (ok) {
        fprintf(stderr, "life: --print counts has room for %d by %d cells\n",
                BOARD_SIDE - 2, BOARD_SIDE - 2);
        ok = false;
    }
    cell_list_free(&cells);
    return ok;
}

/* Fills `frames` with the first `count` generations. */
static bool film(universe *world, cell_list *frames, size_t count,
                 viewport *bounds) {
    uint64_t cells = 0;
    for (size_t i = 0; i < count; i++) {
        if (!advance_aloud(world, i)) {
            return false;
        }
        cells += universe_population(world);
        if (cells > PATTERN_MAX_CELLS) {
            world->failure = "too many live cells for an animation";
            return report_failure(world);
        }
        if (!universe_cells(world, NULL, &frames[i])) {
            return report_failure(world);
        }
        *bounds = view_union(*bounds, universe_bounds(world));
    }
    return true;
}

static bool print_animation(universe *world, const options *chosen) {
    const uint64_t count =
        chosen->has_generations ? chosen->generations + 1 : ANIMATION_FRAMES;
    if (count > ANIMATION_MAX_FRAMES) {
        fprintf(stderr, "life: an animation can go up to generation %d\n",
                ANIMATION_MAX_FRAMES - 1);
        return false;
    }
    cell_list frames[ANIMATION_MAX_FRAMES] = {{0}};
    viewport bounds = {0};
    const bool ok = film(world, frames, count, &bounds);
    if (ok) {
        const bool has_delay = chosen->has_delay && chosen->delay > 0;
        svg_animation(stdout, frames, count,
                      options_view(chosen, view_widen(bounds, 1)),
                      has_delay ? chosen->delay : ANIMATION_DELAY);
    }
    for (size_t i = 0; i < count; i++) {
        cell_list_free(&frames[i]);
    }
    return ok;
}

bool print_result(universe *world, const options *chosen) {
    if (chosen->print == PRINT_ANIMATION) {
        return print_animation(world, chosen);
    }
    if (!advance_aloud(world,
                       chosen->has_generations ? chosen->generations : 0)) {
        return false;
    }
    switch (chosen->print) {
    case PRINT_POPULATION:
        printf("%" PRIu64 "\n", universe_population(world));
        return true;
    case PRINT_GRID:
        return print_grid(world, options_view(chosen, universe_bounds(world)));
    case PRINT_COUNTS:
        return print_counts(world);
    default:
        return print_cells(world, chosen);
    }
}

/* The view stays put, so that motion shows, until the pattern outgrows it or
 * leaves it. One too large for any frame is not chased. */
static viewport next_view(viewport view, viewport bounds) {
    const bool fits =
        bounds.width <= FRAME_MAX_WIDTH && bounds.height <= FRAME_MAX_HEIGHT;
    if (view.width > 0 && (view_covers(view, bounds) || !fits)) {
        return view;
    }
    const viewport roomy = view_widen(bounds, FRAME_MARGIN);
    return view_around(
        view_center(bounds),
        roomy.width < FRAME_MAX_WIDTH ? roomy.width : FRAME_MAX_WIDTH,
        roomy.height < FRAME_MAX_HEIGHT ? roomy.height : FRAME_MAX_HEIGHT);
}

static bool can_clear_screen(void) {
    const char *const type = getenv("TERM");
    return isatty(STDOUT_FILENO) && type != NULL && strcmp(type, "dumb") != 0;
}

bool print_frames(universe *world, const options *chosen) {
    /* A run with no end keeps its pace, or it would soon fill a disk. */
    const bool is_paced =
        chosen->has_delay || !chosen->has_generations || isatty(STDOUT_FILENO);
    const struct timespec delay = {chosen->delay / 1000,
                                   chosen->delay % 1000 * 1000000L};
    viewport view = {0};
    if (chosen->has_view) {
        view = options_view(chosen, universe_bounds(world));
    }
    for (;;) {
        view =
            chosen->has_view ? view : next_view(view, universe_bounds(world));
        printf("%sgeneration %" PRIu64 ", population %" PRIu64 "\n",
               can_clear_screen()      ? "\033[H\033[J"
               : world->generation > 0 ? "\n"
                                       : "",
               world->generation, universe_population(world));
        if (!print_grid(world, view)) {
            return false;
        }
        if (fflush(stdout) != 0 || world->generation >= chosen->generations ||
            (!chosen->has_generations && universe_population(world) == 0)) {
            return true;
        }
        if (is_paced) {
            nanosleep(&delay, NULL);
        }
        if (!advance_aloud(world, world->generation + 1)) {
            return false;
        }
    }
}
