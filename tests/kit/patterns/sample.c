#include "kit/patterns/sample.h"

#include "life/patterns/pattern.h"

#include <check.h>
#include <inttypes.h>
#include <stdlib.h>
#include <zlib.h>

bool read_sample(const void *bytes, size_t length, cell_list *cells,
                 pattern_error *error) {
    text copy = {0};
    text_add_bytes(&copy, bytes, length);
    FILE *const file = length == 0 ? fopen("/dev/null", "r")
                                   : fmemopen(copy.chars, length, "r");
    ck_assert_ptr_nonnull(file);
    const bool ok = pattern_read(file, world_add_run, cells, error);
    world_drop_repeats(cells);
    fclose(file);
    text_free(&copy);
    return ok;
}

path spell_cells(cell_list *cells) {
    text words = {0};
    cell_list_sort(cells);
    for (size_t i = 0; i < cells->length; i++) {
        text_addf(&words, "%s%" PRId64 ",%" PRId64, i == 0 ? "" : " ",
                  cells->items[i].x, cells->items[i].y);
    }
    ck_assert_uint_lt(words.length, sizeof(path));
    const short_string spelled = string_of("%s", text_string(&words));
    text_free(&words);
    return spelled;
}

path spell_sample(const void *bytes, size_t length) {
    cell_list cells = {0};
    pattern_error error;
    const bool ok = read_sample(bytes, length, &cells, &error);
    ck_assert_msg(ok || cells.length == 0, "a refused file gave some cells");
    const path spelled =
        ok ? spell_cells(&cells)
           : string_of("line %" PRIu64 ": %s", error.line, error.cause);
    cell_list_free(&cells);
    return spelled;
}

void gzip_text(text *contents) {
    z_stream stream = {.next_in = (Bytef *)contents->chars,
                       .avail_in = (uInt)contents->length};
    ck_assert_int_eq(deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                                  MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY),
                     Z_OK);
    stream.avail_out = (uInt)deflateBound(&stream, contents->length);
    Bytef *const packed = must_realloc(NULL, stream.avail_out, 1);
    stream.next_out = packed;
    ck_assert_int_eq(deflate(&stream, Z_FINISH), Z_STREAM_END);
    text_free(contents);
    text_add_bytes(contents, packed, stream.total_out);
    deflateEnd(&stream);
    free(packed);
}
