#include "life/patterns/input.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#ifdef HAVE_ZLIB
#include <zlib.h>
#endif

enum {
    MEGABYTE = 1000 * 1000,
    MAX_MEGABYTES = 1000,
    /* Past this size, a gzip may expand only as much as real patterns do. */
    FREE_MEGABYTES = 64,
    MAX_EXPANSION = 100,
    CHUNK = 16384,
};

struct byte_source {
    FILE *file;
    off_t start; /* where the pattern starts in `file` */
    FILE *copy;  /* of what has come so far, if `file` cannot be rewound */
    pattern_error *error;
    uint64_t consumed, produced;
    bool is_gzip;
#ifdef HAVE_ZLIB
    z_stream stream;
    bool member_ended;
    unsigned char packed[CHUNK];
#endif
};

static size_t read_raw(byte_source *source, unsigned char *buffer,
                       size_t size) {
    FILE *const copy = source->copy;
    const size_t old = copy == NULL ? 0 : fread(buffer, 1, size, copy);
    const size_t fresh = fread(buffer + old, 1, size - old, source->file);
    if (ferror(source->file)) {
        pattern_fail(source->error, 0, "cannot be read: %s", strerror(errno));
    } else if (copy != NULL && fresh > 0 &&
               (fwrite(buffer + old, fresh, 1, copy) != 1 ||
                fflush(copy) != 0)) {
        pattern_fail(source->error, 0, "cannot be kept in a temporary file: %s",
                     strerror(errno));
    }
    source->consumed += old + fresh;
    return old + fresh;
}

#ifdef HAVE_ZLIB

static bool gzip_open(byte_source *source) {
    enum { WITH_GZIP_HEADER = 16 };
    return inflateInit2(&source->stream, MAX_WBITS + WITH_GZIP_HEADER) ==
               Z_OK ||
           pattern_fail(source->error, 0, "out of memory");
}

static void gzip_rewind(byte_source *source) {
    inflateReset(&source->stream);
    source->stream.avail_in = 0;
    source->member_ended = false;
}

/* Unpacks a little more. Returns false at the end or on failure. */
static bool gzip_advance(byte_source *source) {
    z_stream *const stream = &source->stream;
    if (stream->avail_in == 0) {
        stream->next_in = source->packed;
        stream->avail_in = (uInt)read_raw(source, source->packed, CHUNK);
    }
    if (source->member_ended) {
        /* Gzip files may be joined end to end, or be followed by padding. */
        if (stream->avail_in == 0 || stream->next_in[0] != 0x1f) {
            return false;
        }
        inflateReset(stream);
    }
    const int status = inflate(stream, Z_NO_FLUSH);
    source->member_ended = status == Z_STREAM_END;
    return status == Z_OK || status == Z_STREAM_END ||
           pattern_fail(source->error, 0, "%s",
                        status == Z_MEM_ERROR   ? "out of memory"
                        : status == Z_BUF_ERROR ? "the gzip data is cut short"
                                                : "the gzip data is damaged");
}

static size_t gzip_read(byte_source *source, unsigned char *buffer,
                        size_t size) {
    source->stream.next_out = buffer;
    source->stream.avail_out = (uInt)size;
    while (source->stream.avail_out > 0 && gzip_advance(source)) {
    }
    return size - source->stream.avail_out;
}

static void gzip_close(byte_source *source) {
    inflateEnd(&source->stream);
}

#else

static bool gzip_open(byte_source *source) {
    return pattern_fail(source->error, 0,
                        "is gzipped, and this program was built without zlib; "
                        "unpack it with gunzip, or run `make setup run`");
}

/* Never reached, because gzip_open has failed. */
#define gzip_read(source, buffer, size) 0
#define gzip_rewind(source) ((void)0)
#define gzip_close(source) ((void)0)

#endif

byte_source *bytes_open(FILE *file, pattern_error *error) {
    byte_source *const source = calloc(1, sizeof *source);
    if (source == NULL) {
        pattern_fail(error, 0, "out of memory");
        return NULL;
    }
    source->file = file;
    source->error = error;
    source->start = ftello(file);
    if (source->start < 0 && (source->copy = tmpfile()) == NULL) {
        pattern_fail(error, 0, "cannot be kept in a temporary file: %s",
                     strerror(errno));
        free(source);
        return NULL;
    }
    unsigned char magic[2] = {0};
    read_raw(source, magic, sizeof magic);
    source->is_gzip = magic[0] == 0x1f && magic[1] == 0x8b && gzip_open(source);
    bytes_rewind(source);
    return source;
}

size_t bytes_read(byte_source *source, unsigned char *buffer, size_t size) {
    if (source->error->cause[0] != '\0') {
        return 0;
    }
    const size_t length = source->is_gzip ? gzip_read(source, buffer, size)
                                          : read_raw(source, buffer, size);
    source->produced += length;
    if (source->produced > (uint64_t)MAX_MEGABYTES * MEGABYTE) {
        pattern_fail(source->error, 0, "is longer than the limit of %d MB",
                     MAX_MEGABYTES);
    } else if (source->produced > (uint64_t)FREE_MEGABYTES * MEGABYTE &&
               source->produced / MAX_EXPANSION > source->consumed) {
        pattern_fail(source->error, 0,
                     "expands to over %d MB and %d times its size, which is "
                     "the limit for gzip; if you trust it, gunzip it first",
                     FREE_MEGABYTES, MAX_EXPANSION);
    }
    return length;
}

void bytes_rewind(byte_source *source) {
    if (source->copy != NULL) {
        rewind(source->copy);
    } else if (fseeko(source->file, source->start, SEEK_SET) != 0) {
        pattern_fail(source->error, 0, "cannot be read: %s", strerror(errno));
    }
    source->consumed = source->produced = 0;
    if (source->is_gzip) {
        gzip_rewind(source);
    }
}

void bytes_verify(byte_source *source) {
    unsigned char ignored[CHUNK];
    while (source->is_gzip && bytes_read(source, ignored, CHUNK) > 0) {
    }
}

uint64_t bytes_consumed(const byte_source *source) {
    return source->consumed;
}

void bytes_close(byte_source *source) {
    if (source == NULL) {
        return;
    }
    if (source->is_gzip) {
        gzip_close(source);
    }
    if (source->copy != NULL) {
        fclose(source->copy);
    }
    free(source);
}
