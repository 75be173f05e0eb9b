/* The bytes of a file or a pipe, unpacked if they are gzipped, from the start
 * as often as the caller likes. */
#ifndef LIFE_PATTERNS_BYTES_H
#define LIFE_PATTERNS_BYTES_H

#include "life/patterns/pattern.h"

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

#endif
