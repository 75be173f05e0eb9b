/* RLE: items such as "3o" (three live cells), "b" (a dead one) and "2$" (two
 * rows down), up to a '!'. */
#include "life/patterns/reader.h"

#include <string.h>

typedef struct {
    posn corner, at;
    /* B and O are states 2 and 15, unless the whole file is in capitals. */
    bool has_usual_letters, has_capital_o;
    int capital_state; /* what the first such capital would be; or 0 */
} decoder;

static bool is_between(char c, char first, char last) {
    return c >= first && c <= last;
}

/* Passes spaces, line ends and comments. Returns what is next; 0 at the end. */
static char next_character(reader *from) {
    from->at += strspn(from->at, " ");
    while (*from->at == '\0' && reader_next(from)) {
        from->at = *from->at == '#' ? "" : from->at;
    }
    return *from->at;
}

/* A line break may fall within a count or after it, but a space may not. */
static int64_t read_count(reader *from) {
    int64_t count = 0;
    uint64_t line = 0;
    do {
        /* It sticks at INT64_MAX, which is past every limit. */
        const int digit = *from->at++ - '0';
        count = count >= INT64_MAX / 10 ? INT64_MAX : count * 10 + digit;
        line = from->in.number;
        if (*from->at == ' ') {
            reader_fail(from, "a space parts a count from its letter");
        }
    } while (is_between(next_character(from), '0', '9'));
    if (*from->at == '\0' || *from->at == '!') {
        pattern_fail(from->in.error, line,
                     "a count has no letter after it, as if the file ends "
                     "early");
    } else if (count == 0) {
        reader_fail(from, "a run has a count of 0");
    }
    return count;
}

/* The state that the next letter stands for, or -1 if it is no letter. */
static int state_of(const reader *from, decoder *rle) {
    const char c = from->at[0];
    if (is_between(c, 'p', 'y') && is_between(from->at[1], 'A', 'X')) {
        /* Two letters spell the states from 25 on. */
        return (c - 'o') * 24 + from->at[1] - 'A' + 1;
    }
    if (c == 'b' || c == '.' || c == 'A' || is_between(c, 'o', 'z')) {
        rle->has_usual_letters = true;
        return c != 'b' && c != '.';
    }
    if (from->is_history && is_between(c, 'a', 'f')) {
        return c - 'a' + 1;
    }
    if (!from->is_history && (c == 'B' || is_between(c, 'O', 'Z'))) {
        rle->capital_state += rle->capital_state == 0 ? c - 'A' + 1 : 0;
        rle->has_capital_o |= c == 'O';
        return c != 'B';
    }
    return is_between(c, 'B', 'X') ? c - 'A' + 1 : -1;
}

static void move_on(reader *from, int64_t *coordinate, int64_t count) {
    if (count > PATTERN_MAX_COORDINATE + 1 - *coordinate) {
        reader_fail_too_far(from);
    } else {
        *coordinate += count;
    }
}

static void read_item(reader *from, decoder *rle) {
    const int64_t count =
        is_between(*from->at, '0', '9') ? read_count(from) : 1;
    const int state = state_of(from, rle);
    if (*from->at == '$') {
        rle->at.x = rle->corner.x;
        move_on(from, &rle->at.y, count);
    } else if (state < 0) {
        reader_fail_unexpected(from, "b, o, $ or !");
        return;
    } else {
        if (rule_is_live(from, state)) {
            reader_emit(from, rle->at, (uint64_t)count);
        }
        move_on(from, &rle->at.x, count);
    }
    from->at++;
}

/* A short cut for read_item, through the items that make up nearly all of a
 * large file: b or o, after one digit or none. Which of those it is cannot be
 * predicted, so it is settled by arithmetic and not by a branch. */
static void read_short_items(reader *from, decoder *rle) {
    const char *next = from->at;
    posn at = rle->at;
    for (;;) {
        const unsigned beyond_one = (unsigned)(next[0] - '1');
        const unsigned digits = beyond_one < 9;
        const unsigned count = 1 + digits * beyond_one;
        if (next[digits] == 'o' ? !reader_emit(from, at, count)
                                : next[digits] != 'b') {
            break;
        }
        at.x += count;
        next += digits + 1;
    }
    from->at = next;
    rle->at = at;
}

void read_rle(reader *from) {
    const posn corner = read_rle_header(from);
    decoder rle = {.corner = corner, .at = corner};
    while (!pattern_failed(from->in.error) && next_character(from) != '\0' &&
           *from->at != '!') {
        read_item(from, &rle);
        if (rle.has_usual_letters) {
            rule_is_live(from, rle.capital_state);
            read_short_items(from, &rle);
        }
    }
    if (!rle.has_capital_o) {
        rule_is_live(from, rle.capital_state);
    }
}
