#include "life/patterns/reader.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    MEGABYTE = 1000 * 1000,
    MAX_MEGABYTES = 1000,
    /* Past this size, a gzip may expand only as much as real patterns do. */
    FREE_MEGABYTES = 64,
    MAX_EXPANSION = 100,
    GZIP_FIRST_BYTE = 0x1f,
};

/* Tab, DOS's end-of-file mark, and both bytes of a web page's no-break space */
#define OTHER_BLANKS "\t\x1a\xc2\xa0"

/* Reads a chunk, and falls short only at the end or on failure. */
static size_t read_raw(line_input *in, unsigned char *chunk) {
    const size_t length = fread(chunk, 1, INPUT_CHUNK, in->file);
    if (ferror(in->file)) {
        pattern_fail(in->error, 0, "cannot be read: %s", strerror(errno));
    }
    in->consumed += length;
    return length;
}

#ifdef HAVE_ZLIB
#include <zlib.h>

struct unpacker {
    z_stream stream;
    int status; /* of the last call of zlib */
    unsigned char packed[INPUT_CHUNK];
};

static void gzip_open(line_input *in) {
    enum { WITH_GZIP_HEADER = 16 };
    in->gzip = must_calloc(1, sizeof *in->gzip);
    in->gzip->status =
        inflateInit2(&in->gzip->stream, MAX_WBITS + WITH_GZIP_HEADER);
}

static size_t gzip_read(line_input *in, unsigned char *chunk) {
    z_stream *const stream = &in->gzip->stream;
    int *const status = &in->gzip->status;
    stream->next_out = chunk;
    stream->avail_out = INPUT_CHUNK;
    while (stream->avail_out > 0 && *status >= Z_OK) {
        if (stream->avail_in == 0) {
            stream->next_in = in->gzip->packed;
            stream->avail_in = (uInt)read_raw(in, in->gzip->packed);
        }
        if (*status == Z_STREAM_END) {
            /* Gzip files may be joined end to end, or be padded. */
            if (stream->avail_in == 0 || *stream->next_in != GZIP_FIRST_BYTE) {
                break;
            }
            inflateReset(stream);
        }
        *status = inflate(stream, Z_NO_FLUSH);
    }
    if (*status < Z_OK) {
        pattern_fail(in->error, 0, "%s",
                     *status == Z_MEM_ERROR   ? "out of memory"
                     : *status == Z_BUF_ERROR ? "the gzip data is cut short"
                                              : "the gzip data is damaged");
    }
    return INPUT_CHUNK - stream->avail_out;
}
#else
static void gzip_open(line_input *in) {
    pattern_fail(in->error, 0,
                 "is gzipped, and this program was built without zlib; unpack "
                 "it with gunzip, or run `make setup run`");
}

/* Never reached, because gzip_open has failed. */
#define gzip_read(in, chunk) 0
#define inflateEnd(stream) ((void)0)
#endif

line_input input_open(FILE *file, pattern_error *error) {
    line_input in = {.error = error, .file = file, .start = ftello(file)};
    if (ungetc(getc(file), file) == GZIP_FIRST_BYTE) {
        gzip_open(&in);
    }
    return in;
}

static void check_length(const line_input *in) {
    if (in->produced > (uint64_t)MAX_MEGABYTES * MEGABYTE) {
        pattern_fail(in->error, 0, "is longer than the limit of %d MB",
                     MAX_MEGABYTES);
    } else if (in->produced > (uint64_t)FREE_MEGABYTES * MEGABYTE &&
               in->produced / MAX_EXPANSION > in->consumed) {
        pattern_fail(in->error, 0,
                     "expands to over %d MB and %d times its size, which is "
                     "the limit for gzip; if you trust it, gunzip it first",
                     FREE_MEGABYTES, MAX_EXPANSION);
    }
}

/* Returns false at the end or on failure. */
static bool refill(line_input *in) {
    unsigned char bytes[INPUT_CHUNK];
    const size_t length =
        in->gzip == NULL ? read_raw(in, bytes) : gzip_read(in, bytes);
    if (in->produced == 0 && length >= 2) {
        in->encoding = wide_encoding(bytes, length);
        if (in->encoding == NULL && (bytes[0] == 0 || bytes[1] == 0)) {
            pattern_fail(in->error, 1,
                         "not a pattern: it is not text, or is UTF-16 with no "
                         "byte-order mark; save it as UTF-8");
        }
    }
    in->produced += length;
    check_length(in);
    if (length == 0 || pattern_failed(in->error)) {
        return false;
    }
    if (in->start >= 0) {
        in->chunk.length = in->used = 0; /* A file can be read again. */
    }
    if (in->encoding == NULL) {
        text_add_bytes(&in->chunk, bytes, length);
    } else {
        /* A character that the chunk's end cuts in two is lost, but only
         * comments have characters so long. */
        add_decoded(&in->chunk, bytes, length, in->encoding);
    }
    /* A zero byte would end a string early, so another stands in for it. */
    const char *const end = in->chunk.chars + in->chunk.length;
    for (char *at = in->chunk.chars + in->used;
         (at += strcspn(at, OTHER_BLANKS)) < end; at++) {
        *at = *at == '\0' ? '\xff' : ' ';
    }
    return true;
}

/* Fills in->held up to the next LF. Returns false if there is no more text. */
static bool hold_line(line_input *in) {
    text *const held = &in->held;
    held->length = 0;
    bool has_end = false;
    while (!has_end && (in->used < in->chunk.length || refill(in))) {
        const char *const start = in->chunk.chars + in->used;
        const size_t length = strcspn(start, "\n");
        has_end = start[length] == '\n';
        text_add_bytes(held, start, length + has_end);
        in->used += length + has_end;
    }
    in->rest = held->length > 0 ? held->chars : NULL;
    /* Any CRs go with the LF: converting to CRLF twice leaves two. */
    while (held->length > 0 && strchr("\r\n", held->chars[held->length - 1])) {
        held->chars[--held->length] = '\0';
    }
    return in->rest != NULL;
}

const char *input_line(line_input *in) {
    if ((in->rest == NULL && !hold_line(in)) || pattern_failed(in->error)) {
        return NULL;
    }
    char *line = strsep(&in->rest, "\r");
    if (++in->number == 1 && starts_with(line, BYTE_ORDER_MARK)) {
        line += strlen(BYTE_ORDER_MARK);
    }
    in->indent = strspn(line, " ");
    for (size_t end = strlen(line); end > in->indent && line[end - 1] == ' ';) {
        line[--end] = '\0';
    }
    return line + in->indent;
}

void input_verify(line_input *in) {
    while (in->gzip != NULL && refill(in)) {
        in->used = in->chunk.length;
    }
}

void input_rewind(line_input *in) {
    if (in->start < 0) {
        in->number = in->used = 0;
        in->rest = NULL;
        return;
    }
    input_close(in);
    if (fseeko(in->file, in->start, SEEK_SET) != 0) {
        pattern_fail(in->error, 0, "cannot be read: %s", strerror(errno));
    }
    *in = input_open(in->file, in->error);
}

void input_close(line_input *in) {
    if (in->gzip != NULL) {
        inflateEnd(&in->gzip->stream);
        free(in->gzip);
    }
    text_free(&in->chunk);
    text_free(&in->held);
}
