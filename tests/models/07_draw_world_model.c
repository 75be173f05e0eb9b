/* `cells` is the world, and the view is {cell, width, height}. Unless `variant`
 * is 0, the canvas starts full of the byte `variant` - 1. */
#include "models/shared/inputs.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>

/* What the canvas holds before the call. It shows wherever nothing was put. */
#define UNWRITTEN '?'

static const diagnosis misconceptions[] = {
    {0},
    {"transposed", "x and y are swapped. x picks the column, and y the line."},
    {"rows-for-columns", "Rows and columns are swapped. There must be "
                         "view.height lines, each of view.width characters."},
    {"origin-ignored",
     "view.origin is ignored: the picture always starts at (0,0)."},
    {"origin-added", "view.origin moves the picture the wrong way. The cell at "
                     "the origin belongs in the top-left corner."},
    {"upside-down", "The picture is upside down. y grows downward."},
    {"no-nul", "The NUL at the end is missing (? is a byte never written). "
               "Without it the canvas is not a string."},
    {"no-last-newline",
     "The last line has no newline. Every line ends in one."},
    {"no-background", "Dead cells are never written (shown as ?). The canvas "
                      "does not start out as dots."},
    {"digit-zero",
     "Live cells are the digit 0. They should be the capital letter O."},
    {"small-o",
     "Live cells are a small o. They should be the capital letter O."},
    {"short-lines", "Live cells land one byte too early for each line above "
                    "them. The newline of each line takes a byte too."},
};

static const diagnosis nothing_written = {
    "nothing-written",
    "Nothing was written to the canvas (? is a byte never written)."};
static const diagnosis reads_canvas = {
    "reads-canvas", "The picture depends on what the canvas held before "
                    "the call, which may be the last frame. Write every "
                    "byte, and read none that you have not written."};

static viewport view_of(const input *given) {
    return (viewport){given->cell, given->width, given->height};
}

static char *blank_canvas(const input *given) {
    const size_t size = canvas_size(view_of(given));
    return memset(arena_new(size, 1), UNWRITTEN, size);
}

static void describe(const input *given, text *call) {
    write_cells(call, "draw_world(", given->cells);
    write_cell(call, ", {", given->cell);
    text_addf(call, ", width %zu, height %zu}, canvas)", given->width,
              given->height);
    if (given->variant > 0) {
        const int byte = (int)given->variant - 1;
        text_addf(call,
                  isprint(byte) ? " where canvas is full of '%c'"
                                : " where canvas is full of the byte %d",
                  byte);
    }
}

/* Whether the step draws anything other than `drawn` on a blank canvas. */
static bool differs_on_blank(const input *given, const char *drawn) {
    const cell_list world = lend_cells(given->cells);
    char *const canvas = blank_canvas(given);
    ANSWER(draw_world)(&world, view_of(given), canvas);
    return memcmp(canvas, drawn, canvas_size(view_of(given))) != 0;
}

static void run(const input *given, answer *got) {
    const cell_list world = lend_cells(given->cells);
    char *const canvas = blank_canvas(given);
    const size_t size = canvas_size(view_of(given));
    if (given->variant > 0) {
        memset(canvas, (int)given->variant - 1, size);
    }
    call_begin();
    ANSWER(draw_world)(&world, view_of(given), canvas);
    call_end();
    write_bytes(got->words, canvas, size);
    check_cells_unchanged(got, &world, given->cells);
    if (given->height > 0 && memcmp(canvas, blank_canvas(given), size) == 0) {
        got->complaint = &nothing_written;
    } else if (given->variant > 0 && differs_on_blank(given, canvas)) {
        got->complaint = &reads_canvas;
    }
}

static bool shows_live(const input *given, diagnosis belief, size_t column,
                       size_t row) {
    const int64_t sign = believes(belief, "origin-added")
                             ? -1
                             : !believes(belief, "origin-ignored");
    const int64_t x = (int64_t)column;
    const int64_t y =
        (int64_t)(believes(belief, "upside-down") ? given->height - 1 - row
                                                  : row);
    const posn origin = {sign * given->cell.x, sign * given->cell.y};
    const posn square = believes(belief, "transposed", "rows-for-columns")
                            ? (posn){y, x}
                            : (posn){x, y};
    return span_contains(given->cells, posn_shift(origin, square));
}

/* Works out each byte from its position alone. */
static void predict(const input *given, size_t nth, answer *expected) {
    const diagnosis belief = misconceptions[nth];
    const char *const marks = believes(belief, "digit-zero")      ? ".0"
                              : believes(belief, "small-o")       ? ".o"
                              : believes(belief, "no-background") ? "?O"
                                                                  : ".O";
    const size_t last = canvas_size(view_of(given)) - 1;
    char *const canvas = blank_canvas(given);
    const bool is_turned = believes(belief, "rows-for-columns");
    const size_t width = is_turned ? given->height : given->width;
    const size_t height = is_turned ? given->width : given->height;
    const size_t end =
        (width + 1) * height < last ? (width + 1) * height : last;
    const size_t stride = believes(belief, "short-lines") ? width : width + 1;
    for (size_t i = 0; i < end; i++) {
        const bool is_live = i < stride * height && i % stride < width &&
                             shows_live(given, belief, i % stride, i / stride);
        const bool ends_line = i % (width + 1) == width;
        canvas[i] = (char)(ends_line && !is_live ? '\n' : marks[is_live]);
    }
    if (!believes(belief, "no-nul")) {
        canvas[believes(belief, "no-last-newline") && end > 0 ? end - 1 : end] =
            '\0';
    }
    write_bytes(expected->words, canvas, last + 1);
}

static input *random_input(size_t size, unsigned variant) {
    (void)variant;
    input *const made = NEW_INPUT(.cells = random_world(size));
    made->cell = random_near((posn){-1, -1}, 2);
    made->width = 1 + random_below(3 + size / 8);
    made->height = 1 + random_below(3 + size / 8);
    return made;
}

/* The world is in view, and half of the views start at (0,0). */
static input *graded_input(size_t size, unsigned variant) {
    input *const made =
        NEW_INPUT(.cell = variant % 2 == 0 ? (posn){0, 0} : random_place());
    made->cells =
        shifted(random_world(size + 3), posn_shift(made->cell, (posn){2, 2}));
    made->width = 4 + random_below(3);
    made->height = 4 + random_below(3);
    return made;
}

static void guess(const input *given, answer *guessed) {
    input empty = *given;
    empty.cells = NO_CELLS;
    predict(&empty, 0, guessed);
}

/* Turns the written-out string back into lines. */
static void draw_canvas(text *picture, const char *title,
                        const answer *canvas) {
    text grid = {0};
    text_addf(&grid, "%s\n", title);
    for (const char *at = canvas->words->chars + 1; at[1] != '\0'; at++) {
        const bool is_escape = at[0] == '\\' && (at[1] == 'n' || at[1] == '0');
        at += is_escape;
        text_add_bytes(&grid, is_escape ? "\n" : at, !is_escape || *at == 'n');
    }
    draw_beside(picture, &grid);
}

static void draw(const input *given, const answer *expected, const answer *got,
                 text *picture) {
    if (given->height >= 2 && given->height <= 5 && given->width <= 10) {
        draw_canvas(picture, "expected", expected);
        draw_canvas(picture, "got", got);
    }
}

const step_model the_model = {OF_WORLDS,
                              USUAL_PARTS,
                              .draw = draw,
                              .sees_calls = true,
                              .graded_input = graded_input,
                              .guess = guess,
                              .between_items = "\\n",
                              .ideas = "origin-ignored no-background"};

void draw_world(const cell_list *world, viewport view, char *canvas) {
    trial_see(&the_model, &(input){.cells = span_of(world),
                                   .cell = view.origin,
                                   .width = view.width,
                                   .height = view.height});
    ANSWER(draw_world)(world, view, canvas);
}

SPEC(EDGE, the_canvas_may_hold_anything_to_begin_with) {
    /* Valgrind knows the line at which fresh memory is read. */
    const cell_list world = lend_cells(GLIDER);
    const viewport view = {.width = 3, .height = 3};
    char *const fresh = must_realloc(NULL, canvas_size(view), 1);
    draw_world(&world, view, fresh);
    free(fresh);

    /* Every byte, from the one that an earlier frame would leave. */
    for (unsigned i = 0; i <= UCHAR_MAX; i++) {
        expect_right(.cells = GLIDER, .width = 3, .height = 3,
                     .variant = 1 + ('O' + i) % (UCHAR_MAX + 1));
    }
}

SPEC(RANDOM, random_worlds_and_views_agree_with_the_model) {
    expect_right_at_random(150, 120);
}

static input *large_world(size_t size) {
    return NEW_INPUT(.cells = rectangle(size, 1),
                     .cell = {(int64_t)size - 2, 0}, .width = 3, .height = 2);
}

static input *wide_view(size_t size) {
    return NEW_INPUT(.cells = rectangle(3, 2), .cell = {3 - (int64_t)size, 1},
                     .width = size, .height = 2);
}

static input *tall_view(size_t size) {
    return NEW_INPUT(.cells = rectangle(3, 2), .cell = {1, 3 - (int64_t)size},
                     .width = 2, .height = size);
}

static input *full_view(size_t size) {
    const size_t width = within_reach(size) / 8 + 1;
    return NEW_INPUT(.cells = rectangle(width, 8), .width = width, .height = 8);
}

SPEC(LARGE, a_world_or_a_view_may_have_thousands_of_cells) {
    expect_right_when_large(large_world, 5001);
    expect_right_when_large(wide_view, 5001);
    expect_right_when_large(tall_view, 5001);
    expect_right_when_large(full_view, 260);
}
