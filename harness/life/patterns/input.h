/* A file or a pipe as lines of text, whatever its packing, encoding and line
 * ends, from the start as often as the caller likes. */
#ifndef LIFE_PATTERNS_INPUT_H
#define LIFE_PATTERNS_INPUT_H

#include "life/patterns/pattern.h"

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

#endif
