/* What the readers of the formats share. Functions that return bool return
 * false once they have recorded an error. */
#ifndef LIFE_PATTERNS_READER_H
#define LIFE_PATTERNS_READER_H

#include "life/patterns/input.h"

typedef struct {
    run_fn take; /* NULL on the pass that only checks and counts */
    void *context;
    uint64_t cells; /* so far, repeats included */
    uint64_t comments;
    uint64_t header_line; /* of an RLE header with prose above it; else 0 */
    pattern_error *error;
    pattern_input in;
} reader;

/* Each reads a whole file of its format. */
typedef bool (*format_fn)(reader *from);
bool read_rle(reader *from);
bool read_plaintext(reader *from);
bool read_life105(reader *from);
bool read_life106(reader *from);
bool read_macrocell(reader *from);

/* Records an error on the current line. */
#define reader_fail(from, ...)                                                 \
    pattern_fail((from)->error, (from)->in.line, __VA_ARGS__)
bool reader_fail_too_many(reader *from);
bool reader_fail_too_far(reader *from);
bool reader_fail_memory(reader *from);

/* Nodes and comments cost far more than their few bytes, so there may be only
 * so many `things` beyond one for each byte of the file. No file that is not
 * gzipped can reach that. */
bool reader_check_count(reader *from, uint64_t count, const char *things);

/* `expected` finishes the sentence "found 'c' where there should be". */
bool reader_fail_unexpected(reader *from, int c, const char *expected);

static inline bool is_near(int64_t coordinate) {
    return coordinate >= -PATTERN_MAX_COORDINATE &&
           coordinate <= PATTERN_MAX_COORDINATE;
}

/* Hands over a run of one or more live cells, if it is within the limits. */
static inline bool reader_emit(reader *from, posn start, uint64_t length) {
    if (length > PATTERN_MAX_CELLS - from->cells) {
        return reader_fail_too_many(from);
    }
    if (!is_near(start.x) || !is_near(start.y) ||
        !is_near(start.x + (int64_t)length - 1)) {
        return reader_fail_too_far(from);
    }
    from->cells += length;
    return from->take == NULL || from->take(start, length, from->context) ||
           reader_fail_memory(from);
}

/* `number` with the digit `c` after it. It sticks at INT64_MAX, which is past
 * every limit. */
static inline int64_t with_digit(int64_t number, int c) {
    return number >= INT64_MAX / 10 ? INT64_MAX : number * 10 + (c - '0');
}

/* Reads a signed number that a blank or the end of the line follows.
 * `expected` is as for reader_fail_unexpected. */
bool reader_number(reader *from, const char *expected, int64_t *number);

/* Checks that only blanks are left on the line, and passes them. */
bool reader_end_line(reader *from);

/* Passes the line, and copies the start of it as input_take_line does. */
void reader_comment(reader *from, char line[INPUT_LINE_SIZE]);

/* If `line` starts with the lower-case `tag`, in either case: what follows it
 * and any spaces. Otherwise NULL. */
const char *after_tag(const char *line, const char *tag);

/* Parses "x y" or "x,y", and returns what follows, or NULL if it is neither.
 * Numbers too large to hold come back as the largest there are. */
const char *parse_position(const char *words, posn *position);

/* rule.c: telling Conway's rule on the open plane from all the others. */

typedef enum { RULE_LIFE, RULE_LIFE_HISTORY } rule_kind;

/* Refuses, by name, a rule that is neither of those. `line` is where it is. */
bool rule_accept(reader *from, uint64_t line, const char *rule,
                 rule_kind *kind);

/* The rule in a comment such as "#R 23/3" or "!Rule: B3/S23", or NULL if the
 * comment is only a comment. */
const char *rule_in_comment(const char *comment);

/* Passes a comment line as reader_comment does. If it gives a rule, that must
 * be acceptable, and goes to `kind`. */
bool rule_check_comment(reader *from, char line[INPUT_LINE_SIZE],
                        rule_kind *kind);

/* Whether a cell in `state`, where 0 is empty, is live. Refuses a state that
 * cannot be run as Life. */
bool rule_state(reader *from, rule_kind kind, int64_t state, bool *live);

/* rle_header.c: the lines of an RLE file that come before its cells. */

/* The sizes that a header gives are often wrong, so they are not kept. */
typedef struct {
    posn corner;
    rule_kind rule;
    bool promises_cells; /* whether it gave a size other than 0 */
    uint64_t line;       /* of "x = ...", if there is one */
} rle_header;

/* Whether `line` starts like "x = 3, y = 3". */
bool is_rle_header(const char *line);

/* Whether it gives both sizes too, as no line of prose would. */
bool is_whole_rle_header(const char *line);

/* Passes the comments, and the header line if the file has one. */
bool read_rle_header(reader *from, rle_header *header);

#endif
