/* Writes an archive in memory, through libarchive. */
#include "grader/common.h"

#include <archive.h>
#include <archive_entry.h>
#include <time.h>

static void check(struct archive *packed, bool succeeded) {
    if (!succeeded) {
        die("Cannot pack an archive: %s.", archive_error_string(packed));
    }
}

static la_ssize_t add_block(struct archive *packed, void *into,
                            const void *bytes, size_t length) {
    (void)packed;
    text_add_bytes(into, bytes, length);
    return (la_ssize_t)length;
}

struct archive *packing_open(text *into, const char *ending) {
    struct archive *const packed = archive_write_new();
    archive_write_set_bytes_in_last_block(packed, 1);
    check(packed, archive_write_set_format_filter_by_ext(packed, ending) == 0);
    check(packed, archive_write_open(packed, into, NULL, add_block, NULL) == 0);
    return packed;
}

void packing_add(struct archive *to, const char *name, text *contents) {
    const char *const bytes = text_string(contents);
    struct archive_entry *const header = archive_entry_new();
    archive_entry_set_pathname(header, name);
    archive_entry_set_mode(header,
                           AE_IFREG | (starts_with(bytes, "#!") ? 0755 : 0644));
    archive_entry_set_size(header, (la_int64_t)contents->length);
    /* Two days back, so that no time zone puts it in make's future. */
    archive_entry_set_mtime(header, time(NULL) - 2L * 24 * 60 * 60, 0);
    check(to, archive_write_header(to, header) == ARCHIVE_OK);
    check(to, archive_write_data(to, bytes, contents->length) >= 0);
    archive_entry_free(header);
    text_free(contents);
}

void packing_close(struct archive *packed) {
    check(packed, archive_write_close(packed) == ARCHIVE_OK);
    archive_write_free(packed);
}
