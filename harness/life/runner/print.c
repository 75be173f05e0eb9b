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

static const double QUIET_SECONDS = 1;
static const double UPDATE_SECONDS = 0.25;

static bool complain(const char *why) {
    fprintf(stderr, "life: %s\n", why);
    return false;
}

static bool stop_at(const universe *world, const char *why) {
    return complain(
        STRING("%s, at generation %" PRIu64, why, world->generation));
}

static void warn_if_slow(const universe *world, uint64_t goal) {
    static bool has_warned;
    const size_t population = world->cells.length;
    if (!has_warned &&
        is_slow_work(world->engine, population, goal - world->generation)) {
        has_warned = true;
        fprintf(
            stderr,
            "life: this will be slow. The list engine compares every neighbour "
            "with every\nother, so a generation's work grows with the square "
            "of the population, now %zu.\nThe hash and bits engines "
            "(steps 09 and 10) are far faster. Ctrl-C stops.\n",
            population);
    }
}

/* Advances to `goal` without ever seeming to hang. */
static bool advance(universe *world, uint64_t goal) {
    const double started = clock_seconds();
    bool ok = true;
    do {
        warn_if_slow(world, goal);
        const double seconds = clock_seconds() - started;
        int width = 0;
        if (seconds >= QUIET_SECONDS && isatty(STDERR_FILENO)) {
            width = fprintf(stderr,
                            "generation %" PRIu64 " of %" PRIu64
                            ", population %" PRIu64 ", %.0f s",
                            world->generation, goal, universe_population(world),
                            seconds);
        }
        ok = universe_advance(world, goal, UPDATE_SECONDS);
        if (width > 0) {
            fprintf(stderr, "\r%*s\r", width, "");
        }
    } while (ok && world->generation < goal);
    return ok || stop_at(world, world->failure);
}

static bool write_grid(const cell_list *cells, viewport view) {
    char *const canvas = calloc(canvas_size(view), 1);
    if (canvas == NULL) {
        return complain("out of memory");
    }
    draw_world(cells, view, canvas);
    fwrite(canvas, 1, strnlen(canvas, canvas_size(view)), stdout);
    free(canvas);
    return true;
}

static bool write_counts(const cell_list *cells) {
    board grid;
    if (!board_fill(&grid, cells)) {
        return complain(STRING("--print counts has room for %d by %d cells",
                               BOARD_SIDE - 2, BOARD_SIDE - 2));
    }
    board_write_svg(stdout, &grid);
    return true;
}

static bool print_view(universe *world, print_format format, viewport view) {
    if ((format == PRINT_GRID || format == PRINT_CELLS) &&
        !is_small_enough_to_picture(view)) {
        return complain(
            STRING("the world is %zu by %zu cells, too large to write out "
                   "in full; use --print rle, or --print grid with --viewport",
                   view.width, view.height));
    }
    static const write_fn writers[] = {[PRINT_LIFE106] = write_life106,
                                       [PRINT_RLE] = write_rle,
                                       [PRINT_CELLS] = write_plaintext};
    cell_list cells = {0};
    bool ok = true;
    if (!universe_cells(world, &view, &cells)) {
        ok = stop_at(world, world->failure);
    } else if (format == PRINT_GRID) {
        ok = write_grid(&cells, view);
    } else if (format == PRINT_COUNTS) {
        ok = write_counts(&cells);
    } else if (format == PRINT_SVG) {
        svg_world(stdout, &cells, view);
    } else {
        writers[format](stdout, &cells);
    }
    cell_list_free(&cells);
    return ok;
}

/* Adds the world to an animation that has `*cells` cells so far. */
static bool film(universe *world, cell_list *frame, uint64_t *cells) {
    *cells += universe_population(world);
    if (*cells > PATTERN_MAX_CELLS) {
        return stop_at(world, "too many live cells for an animation");
    }
    return universe_cells(world, NULL, frame) || stop_at(world, world->failure);
}

static bool print_animation(universe *world, const options *chosen) {
    const uint64_t count =
        chosen->has_generations ? chosen->generations + 1 : ANIMATION_FRAMES;
    if (count > ANIMATION_MAX_FRAMES) {
        return complain(STRING("an animation can go up to generation %d",
                               ANIMATION_MAX_FRAMES - 1));
    }
    cell_list frames[ANIMATION_MAX_FRAMES] = {{0}};
    viewport bounds = {0};
    uint64_t cells = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ok = advance(world, i) && film(world, &frames[i], &cells);
        bounds = view_union(bounds, universe_bounds(world));
    }
    if (ok) {
        const bool has_delay = chosen->has_delay && chosen->delay > 0;
        svg_animation(stdout, frames, count,
                      options_view(chosen, view_widen(bounds, 1)),
                      has_delay ? (unsigned)chosen->delay : ANIMATION_DELAY);
    }
    for (size_t i = 0; i < count; i++) {
        cell_list_free(&frames[i]);
    }
    return ok;
}

bool print_result(universe *world, const options *chosen) {
    const print_format format = chosen->print;
    if (format == PRINT_ANIMATION) {
        return print_animation(world, chosen);
    }
    if (!advance(world, chosen->has_generations ? chosen->generations : 0)) {
        return false;
    }
    if (format == PRINT_POPULATION) {
        printf("%" PRIu64 "\n", universe_population(world));
        return true;
    }
    const size_t margin = format == PRINT_SVG ? 1 : 0;
    const viewport whole = view_widen(universe_bounds(world), margin);
    return print_view(world, format, options_view(chosen, whole));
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
    const struct timespec delay = {(time_t)chosen->delay / 1000,
                                   (long)chosen->delay % 1000 * 1000000L};
    viewport view = chosen->has_view
                        ? options_view(chosen, universe_bounds(world))
                        : (viewport){0};
    for (;;) {
        view =
            chosen->has_view ? view : next_view(view, universe_bounds(world));
        printf("%sgeneration %" PRIu64 ", population %" PRIu64 "\n",
               can_clear_screen()      ? "\033[H\033[J"
               : world->generation > 0 ? "\n"
                                       : "",
               world->generation, universe_population(world));
        if (!print_view(world, PRINT_GRID, view)) {
            return false;
        }
        if (fflush(stdout) != 0 || world->generation >= chosen->generations ||
            (!chosen->has_generations && universe_population(world) == 0)) {
            return true;
        }
        if (is_paced) {
            nanosleep(&delay, NULL);
        }
        if (!advance(world, world->generation + 1)) {
            return false;
        }
    }
}
