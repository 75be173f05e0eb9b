#include "grader/report/report.h"

#include <archive.h>
#include <archive_entry.h>
#include <time.h>

struct archive *packing_open(FILE *to, const char *ending) {
    struct archive *const packed = archive_write_new();
    archive_write_set_bytes_in_last_block(packed, 1);
    if (archive_write_set_format_filter_by_ext(packed, ending) == ARCHIVE_OK &&
        archive_write_open_FILE(packed, to) == ARCHIVE_OK) {
        return packed;
    }
    archive_write_free(packed);
    return NULL;
}

bool packing_add(struct archive *to, const char *name, const text *contents,
                 mode_t mode) {
    struct archive_entry *const header = archive_entry_new();
    archive_entry_set_pathname(header, name);
    archive_entry_set_mode(header, AE_IFREG | mode);
    archive_entry_set_size(header, (la_int64_t)contents->length);
    /* Two days back, so that no time zone puts it in make's future. */
    archive_entry_set_mtime(header, time(NULL) - 2L * 24 * 60 * 60, 0);
    const bool ok =
        archive_write_header(to, header) == ARCHIVE_OK &&
        archive_write_data(to, text_string(contents), contents->length) >= 0;
    archive_entry_free(header);
    return ok;
}

bool packing_close(struct archive *packed) {
    const bool ok = archive_write_close(packed) == ARCHIVE_OK;
    archive_write_free(packed);
    return ok;
}
