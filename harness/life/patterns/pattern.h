/* Reading pattern files: RLE, plaintext, Life 1.05, Life 1.06 and macrocell,
 * gzipped or not. input.c makes lines of text of a file, pattern.c tells their
 * format, and that format's reader turns them into runs of cells. */
#ifndef LIFE_PATTERNS_PATTERN_H
#define LIFE_PATTERNS_PATTERN_H

#include "base/base.h"
#include "life/cells.h"

#include <stdio.h>

#define PATTERN_MAX_CELLS 25000000

/* A pattern cannot cover the distance from here to COORDINATE_LIMIT within
 * PATTERN_MAX_GENERATIONS, so no engine has to watch for the edge. */
#define PATTERN_MAX_COORDINATE INT64_C(4000000000000000000)
#define PATTERN_MAX_GENERATIONS UINT64_C(100000000000000000)

static inline bool is_near(posn cell) {
    const int64_t most = PATTERN_MAX_COORDINATE;
    return -most <= cell.x && cell.x <= most && -most <= cell.y &&
           cell.y <= most;
}

/* Takes `length` live cells, from `start` rightward. Runs come in any order and
 * may overlap. Returns false if memory ran out. */
typedef bool (*run_fn)(posn start, uint64_t length, void *context);

/* `{0}` means that nothing is wrong. */
typedef struct {
    char cause[350]; /* after "line N: ", if one line is at fault */
} pattern_error;

static inline bool pattern_failed(const pattern_error *error) {
    return error->cause[0] != '\0';
}

/* Reads a pattern, whose format it tells from the content. The whole file is
 * checked and counted first, so `take` hears nothing of one that is refused.
 * `file` may be a pipe, and is left open. */
bool pattern_read(FILE *file, run_fn take, void *context, pattern_error *error);

/* Records the cause, unless there is one already. `line` counts from 1, or is 0
 * for none. Always returns false. */
PRINTF_LIKE(3)
bool pattern_fail(pattern_error *error, uint64_t line, const char *format, ...);

/* Prints "PROGRAM: NAME: cause" on standard error. */
void pattern_report(const char *program, const char *name,
                    const pattern_error *error);

/* typed.c: appends the cells of "(0,0) (0,1)", "0,0 0,1", "[{0, 0}, {0, 1}]" or
 * the like. Numbers pair up in order, but never across a bracket or a
 * semicolon. It fails if that leaves one over, or finds none. */
bool typed_cells_read(const char *typed, cell_list *cells,
                      pattern_error *error);

/* source.c: the pattern that a user names: a file, a built-in name or "-". */

/* The pattern called "random". Its cells are those of world_random. */
typedef struct {
    viewport area; /* at 0,0 */
    double density;
    uint64_t seed;
} soup;

/* Small enough for the list engine. */
#define DEFAULT_SOUP ((soup){{{0, 0}, 20, 20}, 0.375, 1})

/* Like pattern_read. A file comes before a built-in pattern of its name. */
bool source_load(const char *name, soup random, run_fn take, void *context,
                 pattern_error *error);

/* Whether source_load would make a soup of `name`. */
bool source_is_random(const char *name);

/* Prints the built-in patterns, a line each, with who found them. */
void source_list(FILE *to);

/* world.c: what reading, writing and showing do with lists of cells. */

/* A run_fn that appends to the cell_list `list`. */
bool world_add_run(posn start, uint64_t length, void *list);

/* Makes a world of cells that world_add_run gathered, by dropping repeats. */
void world_drop_repeats(cell_list *cells);

/* Reading order is by y, then by x. The first compares two posns for qsort. */
int compare_rows(const void *a, const void *b);
void world_sort_rows(cell_list *world);

/* How many cells of a sorted world lie side by side, from item `first` on. */
size_t world_run_length(const cell_list *world, size_t first);

/* The smallest rectangle that holds every cell; 0 by 0 if there is none. */
viewport world_bounds(const cell_list *world);

/* The bottom-right cell. */
posn view_last(viewport view);

/* The smallest rectangle that holds both. One that is 0 by 0 adds nothing. */
viewport view_union(viewport a, viewport b);

/* `view` with `margin` more cells on every side. */
viewport view_widen(viewport view, size_t margin);

/* The rectangle of that size whose middle cell is `center`, and the reverse. */
viewport view_around(posn center, size_t width, size_t height);
posn view_center(viewport view);

bool view_has_cell(viewport view, posn cell);
bool view_covers(viewport outer, viewport inner);

/* write.c: writing patterns. Each writer sorts `world` into the order that it
 * needs, and leaves the caller to check `to` for errors. */

/* A picture spends a byte on each dead cell too, so it has a limit of area. */
#define PICTURE_MAX_AREA 100000000

bool is_small_enough_to_picture(viewport view);

typedef void (*write_fn)(FILE *to, cell_list *world);

/* With the position, in the form that Golly reads. */
void write_rle(FILE *to, cell_list *world);

/* True coordinates, by x and then by y. */
void write_life106(FILE *to, cell_list *world);

/* The bounding box, which must be small enough to picture. The format has no
 * way to give its position. */
void write_plaintext(FILE *to, cell_list *world);

/* svg.c: figures in SVG. They use no ids and no style sheet, so any number of
 * them can be put into one page. They too sort their worlds in place. */

#define SVG_LIVE "#1f3a5f"
#define SVG_BORN "#b7e4c0"
#define SVG_PAPER "#ffffff"

/* The cells of `world` that lie in `view`. */
void svg_world(FILE *to, cell_list *world, viewport view);

/* A write_fn: svg_world, of the bounding box and a margin. */
void write_svg(FILE *to, cell_list *world);

/* Shows the `count` worlds in turn, for ever, as generation 0, 1, 2, ... A
 * viewer that does not animate shows the first. */
void svg_animation(FILE *to, cell_list *worlds, size_t count, viewport view,
                   unsigned milliseconds_each);

/* The parts, for other figures: begin, then any cells and text, then end. The
 * `footer` is room below the view. It and the rest are measured in cells. */
void svg_begin(FILE *to, viewport view, double footer, const char *title);
void svg_cells(FILE *to, viewport view, cell_list *cells, const char *color);
void svg_text(FILE *to, double x, double y, double size, const char *color,
              const char *words);
void svg_end(FILE *to, viewport view);

#endif
