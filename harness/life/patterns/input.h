/* A file as text: no wide characters, no byte-order mark, and '\n' at the end
 * of each line. Lines may be of any length, so none is held whole. */
#ifndef LIFE_PATTERNS_INPUT_H
#define LIFE_PATTERNS_INPUT_H

#include "life/patterns/pattern.h"

/* bytes.c: the bytes of a file or a pipe, unpacked if they are gzipped, from
 * the start as often as the caller likes. */

typedef struct byte_source byte_source;

/* Returns NULL on failure. This and every later failure go to `error`. */
byte_source *bytes_open(FILE *file, pattern_error *error);

/* Fills `buffer`, and falls short only at the end or on failure. */
size_t bytes_read(byte_source *source, unsigned char *buffer, size_t size);

void bytes_rewind(byte_source *source);

/* Reads on to the checksum at the end, if the file has one. */
void bytes_verify(byte_source *source);

/* How much of the file itself, before unpacking, has been read so far. */
uint64_t bytes_consumed(const byte_source *source);

/* Leaves the file open. `source` may be NULL. */
void bytes_close(byte_source *source);

enum { INPUT_CHUNK = 32768, INPUT_LINE_SIZE = 512 };

typedef struct {
    byte_source *bytes;
    /* The text that is ready. A NUL follows it, to stop a reader's own loop. */
    const unsigned char *at, *end;
    uint64_t line;        /* the line of `at` */
    const char *encoding; /* if it is a wide one; else NULL */
    bool is_started;      /* whether the first chunk has been read */
    bool after_return;    /* whether the last character was '\r' */
    bool doubles_returns; /* whether lines end in CR CR LF */
    unsigned char buffer[2 * INPUT_CHUNK]; /* a chunk may grow as UTF-8 */
} pattern_input;

/* Goes to the first character of `bytes`. */
void input_start(pattern_input *in, byte_source *bytes);

/* For input_peek. Returns false at the end or on failure. */
bool input_refill(pattern_input *in);

/* The next character, or EOF. */
static inline int input_peek(pattern_input *in) {
    return in->at < in->end || input_refill(in) ? *in->at : EOF;
}

/* Passes the character that input_peek has just returned, if not EOF. */
static inline void input_advance(pattern_input *in) {
    in->line += *in->at++ == '\n';
}

/* Besides space and tab: DOS's end-of-file mark, and both bytes of the no-break
 * space that text copied from a web page has. */
static inline bool is_blank(int c) {
    return c == ' ' || c == '\t' || c == 0x1a || c == 0xc2 || c == 0xa0;
}

static inline bool is_digit(int c) {
    return c >= '0' && c <= '9';
}

/* Passes any blanks, and returns the character after them as input_peek does.
 */
static inline int input_skip_blanks(pattern_input *in) {
    while (is_blank(input_peek(in))) {
        in->at++;
    }
    return input_peek(in);
}

/* Passes the rest of the line, but not its '\n'. */
void input_skip_line(pattern_input *in);

/* Passes as much of the line as fits into `line`, and copies it there with its
 * blanks made spaces and trimmed. Returns whether that was all of it. */
bool input_take_line(pattern_input *in, char line[INPUT_LINE_SIZE]);

#endif
