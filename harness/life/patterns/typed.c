/* Cells as people type them, or paste them from a report or from C. */
#include "life/patterns/pattern.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Replaces what documents and web pages have for a minus sign or a blank. */
static void spell_plainly(char *typed) {
    static const char *const lookalikes[][2] = {{"\xe2\x88\x92", "-"},
                                                {"\xe2\x80\x93", "-"},
                                                {"\xc2\xa0", " "},
                                                {"(posn)", " "},
                                                {"\t", " "},
                                                {"\r", " "},
                                                {"\n", ";"}};
    for (size_t i = 0; i < COUNT_OF(lookalikes); i++) {
        for (char *at = typed; (at = strstr(at, lookalikes[i][0])) != NULL;) {
            const char *const rest = at + strlen(lookalikes[i][0]);
            *at++ = *lookalikes[i][1];
            memmove(at, rest, strlen(rest) + 1);
        }
    }
}

/* Reads the number at `*at`, and moves past it and the blanks after it. */
static bool read_coordinate(const char **at, int64_t *number,
                            pattern_error *error) {
    const int length = (int)strcspn(*at, " ,;()[]{}");
    char *end = NULL;
    *number = strtoll(*at, &end, 10);
    if (end != *at + length) {
        return pattern_fail(error, 0, "\"%.*s\" is not a whole number", length,
                            *at);
    }
    if (!is_near((posn){*number, 0})) {
        return pattern_fail(error, 0, "%.*s is too far from 0", length, *at);
    }
    *at = end + strspn(end, " ");
    return true;
}

/* strchr finds the final NUL too, so the end of the text counts. */
static bool ends_cell(char next) {
    return strchr(",;()[]{}", next) != NULL;
}

static bool read_cell(const char **at, posn *cell, pattern_error *error) {
    if (!read_coordinate(at, &cell->x, error)) {
        return false;
    }
    const bool has_comma = **at == ',';
    *at += has_comma ? 1 + strspn(*at + 1, " ") : 0;
    if (ends_cell(**at)) {
        return pattern_fail(error, 0, "the x of %" PRId64 " has no y", cell->x);
    }
    if (!read_coordinate(at, &cell->y, error)) {
        return false;
    }
    /* In "0 1,2 3" the comma may be inside a cell, or between two. */
    if (!has_comma && **at == ',' && (*at)[1] != ' ' && !ends_cell((*at)[1])) {
        return pattern_fail(
            error, 0, "it is not clear whether %" PRId64 " is an x or a y",
            cell->y);
    }
    return true;
}

static bool read_cells(const char *at, cell_list *cells, pattern_error *error) {
    for (;;) {
        bool is_bracketed = false;
        for (; *at == ' ' || (*at != '\0' && ends_cell(*at)); at++) {
            is_bracketed = *at == '(' || (is_bracketed && *at == ' ');
        }
        if (*at == '\0') {
            return cells->length > 0 ||
                   pattern_fail(error, 0, "there is no cell in it");
        }
        posn cell = {0};
        if (!read_cell(&at, &cell, error)) {
            return false;
        }
        if (is_bracketed && *at != ')') {
            return pattern_fail(error, 0,
                                "a ) should follow (%" PRId64 ",%" PRId64
                                ", as a cell is two numbers",
                                cell.x, cell.y);
        }
        if (!cell_list_push(cells, cell)) {
            return pattern_fail(error, 0, "out of memory");
        }
    }
}

bool typed_cells_read(const char *typed, cell_list *cells,
                      pattern_error *error) {
    text plain = text_of("%s", typed);
    spell_plainly(plain.chars);
    const bool ok = read_cells(plain.chars, cells, error);
    text_free(&plain);
    return ok;
}
