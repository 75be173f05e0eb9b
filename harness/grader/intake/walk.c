#include "grader/intake/intake.h"

#include <archive.h>
#include <archive_entry.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

/* What zip programs on Windows write, unless they say otherwise. */
#define ZIP_ENCODING "CP437"

typedef struct {
    entry_fn visit;
    void *context;
} visitor;

size_t archive_ending(const char *name) {
    static const char *const endings[] = {".tar.gz",  ".tar.bz2", ".tar.xz",
                                          ".tar.zst", ".tgz",     ".tar",
                                          ".gz",      ".zip",     ".7z"};
    const size_t length = strlen(name);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const size_t tail = strlen(endings[i]);
        if (length > tail &&
            strcasecmp(name + length - tail, endings[i]) == 0) {
            return tail;
        }
    }
    return 0;
}

static bool is_litter(const char *part) {
    return FOR_ANY(is_same_word, part, "__MACOSX", ".DS_Store", ".git",
                   "Thumbs.db", "desktop.ini") ||
           starts_with(part, "._");
}

/* Litter stands in for the folder that holds it, which may be all that shows
 * of a student. */
static void visit_tidied(const visitor *guest, const char *raw, entry item) {
    text decoded = {0};
    text name = {0};
    add_as_utf8(&decoded, raw, ZIP_ENCODING);
    bool escapes = raw[0] == '/' || raw[0] == '\\';
    char *rest = decoded.chars;
    for (const char *part; (part = strsep(&rest, "/\\")) != NULL;) {
        if (is_litter(part)) {
            item.kind = ENTRY_FOLDER;
            break;
        }
        escapes |= strcmp(part, "..") == 0;
        if (part[0] != '\0' && strcmp(part, ".") != 0) {
            text_add_item(&name, "/", part);
        }
    }
    item.kind = escapes ? ENTRY_ESCAPING : item.kind;
    item.name = text_string(&name);
    if (name.length > 0) {
        guest->visit(&item, guest->context);
    }
    text_free(&name);
    text_free(&decoded);
}

static entry describe_file(const char *file) {
    struct stat status;
    if (lstat(file, &status) != 0) {
        /* Only a student's own doing makes a name too long to hold. */
        return (entry){.kind = file[0] ? ENTRY_UNREADABLE : ENTRY_LINK};
    }
    if (S_ISDIR(status.st_mode)) {
        return (entry){.kind = access(file, R_OK | X_OK) == 0
                                   ? ENTRY_FOLDER
                                   : ENTRY_UNREADABLE};
    }
    return (entry){.kind = S_ISREG(status.st_mode) ? ENTRY_FILE : ENTRY_LINK,
                   .size = (uint64_t)status.st_size,
                   .file = file};
}

static bool walk_folder(const visitor *guest, const char *folder,
                        size_t top_length) {
    struct dirent **children = NULL;
    const int count = scandir(folder, &children, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *const child = children[i]->d_name;
        const path file = path_of("%s/%s", folder, child);
        if (strcmp(child, ".") != 0 && strcmp(child, "..") != 0 &&
            !is_litter(child) && file.chars[0] != '\0') {
            const char *const name = file.chars + top_length + 1;
            const entry item = describe_file(file.chars);
            visit_tidied(guest, name, item);
            if (item.kind == ENTRY_FOLDER &&
                !walk_folder(guest, file.chars, top_length)) {
                visit_tidied(guest, name, (entry){.kind = ENTRY_UNREADABLE});
            }
        }
        free(children[i]);
    }
    free(children);
    return count >= 0;
}

static struct archive *new_reader(void) {
    struct archive *const reader = archive_read_new();
    archive_read_support_format_zip(reader);
    archive_read_support_format_tar(reader);
    archive_read_support_format_7zip(reader);
    archive_read_support_filter_gzip(reader);
    archive_read_support_filter_bzip2(reader);
    archive_read_support_filter_xz(reader);
    archive_read_support_filter_zstd(reader);
    return reader;
}

static entry describe_header(struct archive *reader,
                             struct archive_entry *header) {
    const mode_t type = archive_entry_filetype(header);
    const bool is_file =
        type == AE_IFREG && archive_entry_hardlink(header) == NULL;
    return (entry){.kind = is_file            ? ENTRY_FILE
                           : type == AE_IFDIR ? ENTRY_FOLDER
                                              : ENTRY_LINK,
                   .size = (uint64_t)archive_entry_size(header),
                   .archive = reader};
}

/* Even passing over an entry of a tarball means expanding it, so every entry is
 * paid for. One of a zip costs no more than can ever be read of it. */
static bool pay_for(struct archive *reader, const entry *item,
                    allowance *left) {
    const bool is_zip = (archive_format(reader) & ARCHIVE_FORMAT_BASE_MASK) ==
                        ARCHIVE_FORMAT_ZIP;
    const uint64_t cost =
        is_zip && item->size > MAX_ARCHIVE_BYTES ? 0 : item->size;
    const bool affordable = left->entries > 0 && cost <= (uint64_t)left->bytes;
    left->entries = affordable ? left->entries - 1 : 0;
    left->bytes -= affordable ? (int64_t)cost : 0;
    return affordable;
}

/* Frees `reader`. `status` is what opening it gave. */
static bool walk_archive(const visitor *guest, struct archive *reader,
                         int status, allowance *left, text *error) {
    const char *cause = NULL;
    struct archive_entry *header = NULL;
    while (status == ARCHIVE_OK && cause == NULL) {
        status = archive_read_next_header(reader, &header);
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
            break;
        }
        status = ARCHIVE_OK;
        const char *const name = archive_entry_pathname(header);
        const entry item = describe_header(reader, header);
        if (pay_for(reader, &item, left)) {
            visit_tidied(guest, name ? name : "(an unreadable name)", item);
        } else {
            cause = "it expands to too many files or bytes";
        }
    }
    if (cause == NULL && status != ARCHIVE_EOF) {
        cause = archive_error_string(reader);
        cause = cause == NULL ? "it is damaged" : cause;
    }
    text_add(error, cause == NULL ? "" : cause);
    archive_read_free(reader);
    return cause == NULL;
}

bool walk_source(const char *source, entry_fn visit, void *context,
                 text *error) {
    const visitor guest = {visit, context};
    if (access(source, R_OK) != 0) {
        text_add(error, strerror(errno));
        return false;
    }
    if (is_folder(source)) {
        const bool ok = walk_folder(&guest, source, strlen(source));
        text_add(error, ok ? "" : strerror(errno));
        return ok;
    }
    struct archive *const reader = new_reader();
    return walk_archive(&guest, reader,
                        archive_read_open_filename(reader, source, 65536),
                        &(allowance){INT64_MAX, INT64_MAX}, error);
}

bool walk_packed(const text *archive, allowance *left, entry_fn visit,
                 void *context, text *error) {
    struct archive *const reader = new_reader();
    return walk_archive(
        &(visitor){visit, context}, reader,
        archive_read_open_memory(reader, text_string(archive), archive->length),
        left, error);
}

bool entry_read(const entry *item, size_t limit, text *contents) {
    if (item->size > limit) {
        return false;
    }
    if (item->contents != NULL) {
        text_add_bytes(contents, item->contents->chars, item->contents->length);
        return true;
    }
    if (item->archive == NULL) {
        return item->file != NULL && file_read(item->file, contents);
    }
    /* The size that an archive states may be a lie. */
    char buffer[16384];
    la_ssize_t length = 0;
    while (contents->length <= item->size &&
           (length = archive_read_data(item->archive, buffer, sizeof buffer)) >
               0) {
        text_add_bytes(contents, buffer, (size_t)length);
    }
    return length == 0;
}
