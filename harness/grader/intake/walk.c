#include "grader/intake/parts.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* What zip programs on Windows write, unless they say otherwise. */
#define ZIP_ENCODING "CP437"

static bool is_litter(const char *part) {
    return FOR_ANY(is_same_word, part, "__MACOSX", ".DS_Store", ".git",
                   "Thumbs.db", "desktop.ini") ||
           starts_with(part, "._");
}

/* Litter stands in for the folder that holds it, which may be all that shows
 * of a student. */
static void set_name(walker *walk, const char *raw) {
    text decoded = {0};
    add_as_utf8(&decoded, raw, ZIP_ENCODING);
    bool escapes = raw[0] == '/' || raw[0] == '\\';
    char *rest = decoded.chars;
    for (const char *part; (part = strsep(&rest, "/\\")) != NULL;) {
        if (is_litter(part)) {
            walk->kind = ENTRY_FOLDER;
            break;
        }
        escapes |= strcmp(part, "..") == 0;
        text_add_item(&walk->name, "/", strcmp(part, ".") != 0 ? part : "");
    }
    walk->kind = escapes ? ENTRY_ESCAPING : walk->kind;
    text_free(&decoded);
}

static bool next_in_folder(walker *walk) {
    FTSENT *const found = fts_read(walk->tree);
    if (found == NULL) {
        SET_STRING(walk->fault, errno != 0 ? strerror(errno) : "");
        return false;
    }
    const int info = found->fts_info;
    /* Only a student's own doing makes a name too long to hold. */
    if (found->fts_level == 0 || info == FTS_DP ||
        found->fts_pathlen >= sizeof(path)) {
        return true;
    }
    if (is_litter(found->fts_name)) {
        fts_set(walk->tree, found, FTS_SKIP);
    }
    walk->kind = info == FTS_F           ? ENTRY_FILE
                 : info == FTS_D         ? ENTRY_FOLDER
                 : found->fts_errno != 0 ? ENTRY_UNREADABLE
                                         : ENTRY_LINK;
    walk->size = info == FTS_F ? (uint64_t)found->fts_statp->st_size : 0;
    walk->file = found->fts_path;
    set_name(walk, walk->file + walk->top_length);
    return true;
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

static void blame_archive(walker *walk) {
    const char *const cause = archive_error_string(walk->archive);
    SET_STRING(walk->fault, cause != NULL ? cause : "it is damaged");
}

/* Even passing over an entry of a tarball means expanding it, so every entry is
 * paid for. One of a zip costs no more than can ever be read of it. */
static bool pay_for_entry(const walker *walk, allowance *left) {
    const int format = archive_format(walk->archive) & ARCHIVE_FORMAT_BASE_MASK;
    const bool is_free =
        format == ARCHIVE_FORMAT_ZIP && walk->size > MAX_ARCHIVE_BYTES;
    const uint64_t cost = is_free ? 0 : walk->size;
    const bool affordable = left->entries > 0 && cost <= (uint64_t)left->bytes;
    left->entries = affordable ? left->entries - 1 : 0;
    left->bytes -= affordable ? (int64_t)cost : 0;
    return affordable;
}

static bool next_in_archive(walker *walk) {
    struct archive_entry *header = NULL;
    const int status = archive_read_next_header(walk->archive, &header);
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
        if (status != ARCHIVE_EOF) {
            blame_archive(walk);
        }
        return false;
    }
    const mode_t type = archive_entry_filetype(header);
    const bool is_file = type == AE_IFREG && !archive_entry_hardlink(header);
    walk->kind = is_file            ? ENTRY_FILE
                 : type == AE_IFDIR ? ENTRY_FOLDER
                                    : ENTRY_LINK;
    walk->size = (uint64_t)archive_entry_size(header);
    if (walk->left != NULL && !pay_for_entry(walk, walk->left)) {
        SET_STRING(walk->fault, "it expands to too many files or bytes");
        return false;
    }
    const char *const name = archive_entry_pathname(header);
    set_name(walk, name != NULL ? name : "(an unreadable name)");
    return true;
}

bool walk_next(walker *walk) {
    text_free(&walk->name);
    while (walk->fault[0] == '\0' &&
           (walk->tree ? next_in_folder : next_in_archive)(walk)) {
        if (walk->name.length > 0) {
            return true;
        }
    }
    if (walk->tree != NULL) {
        fts_close(walk->tree);
    }
    archive_read_free(walk->archive);
    return false;
}

static int by_name(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

walker walk_source(const char *folder_or_archive) {
    path top = path_of("%s/.", folder_or_archive);
    walker walk = {.top_length = strlen(top.chars) + 1};
    if (is_folder(top.chars)) {
        walk.tree = fts_open((char *[]){top.chars, NULL},
                             FTS_PHYSICAL | FTS_NOCHDIR, by_name);
    }
    if (access(folder_or_archive, R_OK) != 0) {
        SET_STRING(walk.fault, strerror(errno));
    } else if (walk.tree == NULL) {
        walk.archive = new_reader();
        if (archive_read_open_filename(walk.archive, folder_or_archive,
                                       65536) != ARCHIVE_OK) {
            blame_archive(&walk);
        }
    }
    return walk;
}

walker walk_packed(const text *archive, allowance *left) {
    walker walk = {.archive = new_reader(), .left = left};
    if (archive_read_open_memory(walk.archive, text_string(archive),
                                 archive->length) != ARCHIVE_OK) {
        blame_archive(&walk);
    }
    return walk;
}

bool walk_read(const walker *walk, size_t limit, text *contents) {
    if (walk->size > limit || walk->archive == NULL) {
        return walk->size <= limit && file_read(walk->file, contents);
    }
    /* The size that an archive states may be a lie. */
    char buffer[16384];
    la_ssize_t length = 0;
    while (contents->length <= walk->size &&
           (length = archive_read_data(walk->archive, buffer, sizeof buffer)) >
               0) {
        text_add_bytes(contents, buffer, (size_t)length);
    }
    return length == 0;
}
