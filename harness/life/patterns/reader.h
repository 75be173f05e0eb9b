/* What the readers of the formats share. An error sticks, as on a FILE: the
 * first is kept, no more lines come, and pattern_read asks at the end. */
#ifndef LIFE_PATTERNS_READER_H
#define LIFE_PATTERNS_READER_H

#include "life/patterns/pattern.h"

/* input.c: a file or a pipe as lines of text, whatever its packing, encoding
 * and line ends, from the start as often as the caller likes. */

enum { INPUT_CHUNK = 32768 };

typedef struct {
    uint64_t number;   /* of the last line */
    size_t indent;     /* how many blanks were cut from its start */
    uint64_t consumed; /* bytes of the file so far, before any unpacking */
    pattern_error *error;

    /* The rest is for input.c. */
    FILE *file;
    off_t start;           /* where the pattern starts; -1 in a pipe */
    struct unpacker *gzip; /* NULL unless it is gzipped */
    uint64_t produced;     /* bytes so far, after unpacking */
    const char *encoding;  /* if it is a wide one; else NULL */
    text chunk;            /* the latest text; of a pipe, all the text */
    size_t used;           /* how much of that has gone into lines */
    text held;             /* what lay between the last two LFs */
    char *rest;            /* the lines still in that, if CRs part it */
} line_input;

/* Every failure, now or later, goes to `error`. */
line_input input_open(FILE *file, pattern_error *error);

/* The next line, good until the next call. Its blanks are spaces, with none at
 * either end. NULL after the last, or once `error` has a cause. */
const char *input_line(line_input *in);

/* Reads on to the checksum at the end, if there is one. */
void input_verify(line_input *in);

void input_rewind(line_input *in);

/* Leaves the file open. */
void input_close(line_input *in);

/* reader.c: one pass through those lines. */

typedef struct {
    line_input in;
    const char *at; /* what is left of the current line */
    run_fn take;    /* NULL on the pass that only checks and counts */
    void *context;
    uint64_t cells, comments; /* so far, repeats included */
    uint64_t header_line;     /* of an RLE header with prose above it; else 0 */
    bool has_blocks;          /* whether it is Life 1.05, if it has rows */
    bool is_history;          /* whether the rule is LifeHistory */
} reader;

/* Each reads a whole file of its format. */
typedef void (*format_fn)(reader *from);
void read_rle(reader *from);
void read_rows(reader *from); /* plaintext or Life 1.05 */
void read_life106(reader *from);
void read_macrocell(reader *from);

/* Moves to the next line. If there is none, returns false and leaves "". */
bool reader_next(reader *from);

/* These record an error on the current line, and return false. `expected`
 * finishes the sentence "found 'c' where there should be". */
#define reader_fail(from, ...)                                                 \
    pattern_fail((from)->in.error, (from)->in.number, __VA_ARGS__)
bool reader_fail_too_far(reader *from);
bool reader_fail_unexpected(reader *from, const char *expected);

/* Nodes and comments cost far more than their few bytes, so there may be only
 * so many `things` beyond one for each byte of the file. No file that is not
 * gzipped can reach that. */
void reader_check_count(reader *from, uint64_t count, const char *things);

/* Hands over a run of live cells. Returns false if it is beyond the limits, or
 * memory ran out. */
static inline bool reader_emit(reader *from, posn start, uint64_t length) {
    if (length > PATTERN_MAX_CELLS - from->cells) {
        return reader_fail(from, "more live cells than the limit of %d million",
                           PATTERN_MAX_CELLS / 1000000);
    }
    if (!is_near(start) ||
        start.x + (int64_t)length - 1 > PATTERN_MAX_COORDINATE) {
        return reader_fail_too_far(from);
    }
    from->cells += length;
    return from->take == NULL || from->take(start, length, from->context) ||
           pattern_fail(from->in.error, 0, "out of memory while loading it");
}

/* Passes a whole number and any spaces after it. One too large to hold comes
 * back as the largest there is. */
int64_t reader_number(reader *from, const char *expected);

/* Checks that nothing is left on the line. */
void reader_end_line(reader *from);

/* If `line` starts with `tag`, in either case: what follows it and any spaces.
 * Otherwise NULL. */
const char *after_tag(const char *line, const char *tag);

/* Parses "x y" or "x,y", and returns what follows, or NULL if it is neither. */
const char *parse_position(const char *words, posn *position);

/* rule.c: telling Conway's rule on the open plane from all the others. */

/* Sets is_history, or refuses the rule by name. `line` is where it is. */
void rule_check(reader *from, uint64_t line, const char *rule);

/* The rule in a comment such as "#R 23/3" or "!Rule: B3/S23", or NULL if the
 * comment is only a comment. */
const char *rule_in_comment(const char *comment);

/* rule_check, if the current line is a comment that gives a rule. */
void rule_check_comment(reader *from);

/* Whether a cell in `state`, where 0 is empty, is live. Refuses a state that
 * cannot be run as Life. */
bool rule_is_live(reader *from, int64_t state);

/* rle_header.c: the lines of an RLE file that come before its cells. */

/* Whether `line` starts like "x = 3, y = 3". */
bool is_rle_header(const char *line);

/* Whether it gives both sizes too, as no line of prose would. */
bool is_whole_rle_header(const char *line);

/* Moves to the first line of cells, and returns their top-left corner. */
posn read_rle_header(reader *from);

#endif
