/* RLE: items such as "3o" (three live cells), "b" (a dead one) and "2$" (two
 * rows down), up to a '!'. */
#include "life/patterns/reader.h"

typedef struct {
    reader *from;
    rle_header header;
    posn at;
    /* B and O are states 2 and 15, unless the whole file is in capitals. */
    bool has_usual_letters, has_capital_o;
    int first_capital; /* or 0 */
} decoder;

static bool is_between(int c, int first, int last) {
    return c >= first && c <= last;
}

static bool accept_state(const decoder *rle, int capital, bool *live) {
    return rule_state(rle->from, rle->header.rule, capital - 'A' + 1, live);
}

static bool is_usual_letter(int c) {
    return c == 'b' || c == '.' || c == 'A' || is_between(c, 'o', 'z');
}

/* Reads the letter of a run of cells. */
static bool read_letter(decoder *rle, bool *live) {
    pattern_input *const in = &rle->from->in;
    const int c = input_peek(in);
    const bool is_history = rle->header.rule == RULE_LIFE_HISTORY;
    if (is_usual_letter(c)) {
        rle->has_usual_letters = true;
        *live = c != 'b' && c != '.';
    } else if (is_history && is_between(c, 'a', 'f')) {
        input_advance(in);
        return accept_state(rle, c - 'a' + 'A', live);
    } else if (!is_history && (c == 'B' || is_between(c, 'O', 'Z'))) {
        rle->first_capital = rle->first_capital == 0 ? c : rle->first_capital;
        rle->has_capital_o |= c == 'O';
        *live = c != 'B';
    } else if (is_between(c, 'B', 'X')) {
        input_advance(in);
        return accept_state(rle, c, live);
    } else {
        return reader_fail_unexpected(rle->from, c, "b, o, $ or !");
    }
    input_advance(in);
    if (is_between(c, 'p', 'y') && is_between(input_peek(in), 'A', 'X')) {
        /* Two letters spell the states from 25 on. */
        return accept_state(rle, (c - 'o') * 24 + input_peek(in), live);
    }
    return !rle->has_usual_letters || rle->first_capital == 0 ||
           accept_state(rle, rle->first_capital, live);
}

/* Passes blanks, line ends and comment lines. Returns the next character. */
static int skip_between_items(pattern_input *in) {
    int c = input_skip_blanks(in);
    while (c == '\n') {
        input_advance(in);
        if (input_skip_blanks(in) == '#') {
            input_skip_line(in);
        }
        c = input_peek(in);
    }
    return c;
}

/* A line break may fall within a count or after it, but a space may not. */
static bool read_count(reader *from, int64_t *count) {
    pattern_input *const in = &from->in;
    uint64_t line = in->line;
    int c = input_peek(in);
    for (*count = 0; is_digit(c);) {
        *count = with_digit(*count, c);
        line = in->line;
        input_advance(in);
        const bool has_blank = is_blank(input_peek(in));
        c = skip_between_items(in);
        if (has_blank && in->line == line && c != EOF) {
            return reader_fail(from, "a space parts a count from its letter");
        }
    }
    if (c == EOF || c == '!') {
        return pattern_fail(from->error, line,
                            "a count has no letter after it, as if the file "
                            "ends early");
    }
    return *count > 0 || reader_fail(from, "a run has a count of 0");
}

static bool move_on(reader *from, int64_t *coordinate, int64_t count) {
    if (count > PATTERN_MAX_COORDINATE + 1 - *coordinate) {
        return reader_fail_too_far(from);
    }
    *coordinate += count;
    return true;
}

static bool read_item(decoder *rle) {
    reader *const from = rle->from;
    int64_t count = 1;
    if (is_digit(input_peek(&from->in)) && !read_count(from, &count)) {
        return false;
    }
    if (input_peek(&from->in) == '$') {
        input_advance(&from->in);
        rle->at.x = rle->header.corner.x;
        return move_on(from, &rle->at.y, count);
    }
    bool live = false;
    return read_letter(rle, &live) &&
           (!live || reader_emit(from, rle->at, (uint64_t)count)) &&
           move_on(from, &rle->at.x, count);
}

/* A short cut for read_item, through the items that make up nearly all of a
 * large file: b or o, after one digit or none. Which of those it is cannot be
 * predicted, so it is settled by arithmetic and not by a branch. */
static bool read_short_items(decoder *rle) {
    reader *const from = rle->from;
    const unsigned char *next = from->in.at;
    posn at = rle->at;
    for (;;) {
        const unsigned beyond_one = (unsigned)next[0] - '1';
        const unsigned digits = beyond_one < 9;
        const unsigned count = 1 + digits * beyond_one;
        if (next[digits] == 'o') {
            if (!reader_emit(from, at, count)) {
                return false;
            }
        } else if (next[digits] != 'b') {
            break;
        }
        at.x += count;
        next += digits + 1;
    }
    from->in.at = next;
    rle->at = at;
    return true;
}

bool read_rle(reader *from) {
    decoder rle = {.from = from};
    if (!read_rle_header(from, &rle.header)) {
        return false;
    }
    rle.at = rle.header.corner;
    if (skip_between_items(&from->in) == EOF && rle.header.promises_cells) {
        return pattern_fail(from->error, rle.header.line,
                            "the file ends early: no cells follow the header");
    }
    for (int c; (c = skip_between_items(&from->in)) != EOF && c != '!';) {
        if (!read_item(&rle) ||
            (rle.has_usual_letters && !read_short_items(&rle))) {
            return false;
        }
    }
    bool live = false;
    return rle.first_capital == 0 || rle.has_capital_o ||
           accept_state(&rle, rle.first_capital, &live);
}
