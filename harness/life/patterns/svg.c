/* The unit of length is a cell, counted from the view's own corner, because
 * viewers keep coordinates in floats. */
#include "life/patterns/pattern.h"

#include <inttypes.h>

enum { CELL_PIXELS = 28, MAX_PIXELS = 720, MAX_RULED_SIDE = 120 };

static size_t longer_side(viewport view) {
    return view.width > view.height ? view.width : view.height;
}

void svg_begin(FILE *to, viewport view, double footer, const char *title) {
    const double fitted = (double)MAX_PIXELS / (double)longer_side(view);
    const double largest = CELL_PIXELS;
    const double scale = fitted < largest ? fitted : largest;
    const double height = (double)view.height + footer;
    fprintf(to,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" "
            "width=\"%d\" height=\"%d\" viewBox=\"0 0 %zu %.1f\" "
            "font-family=\"sans-serif\" text-anchor=\"middle\">\n"
            "<title>",
            (int)((double)view.width * scale + 0.99),
            (int)(height * scale + 0.99), view.width, height);
    put_markup(to, title);
    fputs("</title>\n"
          "<rect width=\"100%\" height=\"100%\" fill=\"" SVG_PAPER "\"/>\n",
          to);
}

void svg_cells(FILE *to, viewport view, cell_list *cells, const char *color) {
    world_sort_rows(cells);
    fprintf(to, "<path fill=\"%s\" d=\"", color);
    for (size_t i = 0, runs = 0; i < cells->length && !ferror(to);) {
        const posn start = cells->items[i];
        if (!view_has_cell(view, start)) {
            i++;
            continue;
        }
        const size_t column = (size_t)(start.x - view.origin.x);
        const size_t whole = world_run_length(cells, i);
        const size_t room = view.width - column;
        const size_t length = whole < room ? whole : room;
        /* XML parsers limit the length of an attribute. */
        if (++runs % 10000 == 0) {
            fprintf(to, "\"/>\n<path fill=\"%s\" d=\"", color);
        }
        fprintf(to, "M%zu %" PRId64 "h%zuv1h-%zuz", column,
                start.y - view.origin.y, length, length);
        i += whole;
    }
    fputs("\"/>\n", to);
}

/* Browsers lay out text badly at sizes below 1, so it is scaled down. */
void svg_text(FILE *to, double x, double y, double size, const char *color,
              const char *words) {
    fprintf(to,
            "<text transform=\"translate(%.2f %.2f) scale(%.3f)\" "
            "font-size=\"10\" fill=\"%s\">",
            x, y, size / 10, color);
    put_markup(to, words);
    fputs("</text>\n", to);
}

void svg_end(FILE *to, viewport view) {
    if (longer_side(view) <= MAX_RULED_SIDE) {
        fputs("<path stroke=\"#c5ccd6\" stroke-width=\"0.06\" d=\"", to);
        for (size_t x = 0; x <= view.width; x++) {
            fprintf(to, "M%zu 0v%zu", x, view.height);
        }
        for (size_t y = 0; y <= view.height; y++) {
            fprintf(to, "M0 %zuh%zu", y, view.width);
        }
        fputs("\"/>\n", to);
    }
    fputs("</svg>\n", to);
}

void svg_world(FILE *to, cell_list *world, viewport view) {
    size_t shown = 0;
    for (size_t i = 0; i < world->length; i++) {
        shown += view_has_cell(view, world->items[i]);
    }
    svg_begin(to, view, 0, STRING("A world of %zu live cells", shown));
    svg_cells(to, view, world, SVG_LIVE);
    svg_end(to, view);
}

void write_svg(FILE *to, cell_list *world) {
    svg_world(to, world, view_widen(world_bounds(world), 1));
}

void svg_animation(FILE *to, cell_list *worlds, size_t count, viewport view,
                   unsigned milliseconds_each) {
    const double footer = 1 + (double)longer_side(view) / 40;
    svg_begin(to, view, footer, STRING("Generations 0 to %zu", count - 1));
    for (size_t i = 0; i < count; i++) {
        fprintf(to,
                "<g visibility=\"%s\">\n<animate attributeName=\"visibility\" "
                "values=\"hidden;visible;hidden\" keyTimes=\"0;%.6f;%.6f\" "
                "calcMode=\"discrete\" dur=\"%zums\" "
                "repeatCount=\"indefinite\"/>\n",
                i == 0 ? "visible" : "hidden", (double)i / (double)count,
                (double)(i + 1) / (double)count, count * milliseconds_each);
        svg_cells(to, view, &worlds[i], SVG_LIVE);
        svg_text(to, (double)view.width / 2, (double)view.height + 0.7 * footer,
                 0.45 * footer, SVG_LIVE, STRING("generation %zu", i));
        fputs("</g>\n", to);
    }
    svg_end(to, view);
}
