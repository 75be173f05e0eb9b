/* From a student's entries, by way of their spool, to their deliveries. */
#include "grader/intake/parts.h"

#include <string.h>

#define MAX_SPOOL_BYTES (4 * (long)MAX_ARCHIVE_BYTES)
enum { MAX_NESTING = 3, MAX_CANDIDATES = 500, MAX_HEADERS = 40 };
static const allowance PER_STUDENT = {.bytes = 512 << 20, .entries = 50000};

/* In a spool the name follows, and then the contents. */
typedef struct {
    upload_stamp stamp;
    uint64_t kind, is_read, name_length, length;
} spooled_entry;

typedef struct {
    const course *all;
    delivery *now; /* the one that the entry belongs to */
    size_t files, headers;
    allowance left;
} unpacker;

/* The most that is read of the entry: 0 unless it could hold work. */
static size_t limit_for(const course *all, entry_kind kind, const char *name) {
    return kind != ENTRY_FILE                      ? 0
           : archive_ending(name) > 0              ? MAX_ARCHIVE_BYTES
           : target_of(all, name).chars[0] != '\0' ? MAX_HANDIN_BYTES
                                                   : 0;
}

void spool_add(const char *spool, const course *all, const walker *item,
               const char *name, upload_stamp stamp) {
    FILE *const file = fopen(spool, "abe");
    must_be_able(file != NULL, "write", spool);
    spooled_entry head = {stamp, item->kind, .name_length = strlen(name)};
    const size_t limit = limit_for(all, item->kind, name);
    text contents = {0};
    if (limit > 0 && item->size <= limit && ftell(file) < MAX_SPOOL_BYTES) {
        head.is_read = walk_read(item, limit, &contents);
        head.kind = head.is_read ? ENTRY_FILE : ENTRY_UNREADABLE;
        head.length = contents.length;
    }
    fwrite(&head, sizeof head, 1, file);
    fputs(name, file);
    fwrite(text_string(&contents), 1, contents.length, file);
    text_free(&contents);
    must_be_able(!ferror(file) && fclose(file) == 0, "write", spool);
}

static void take_entry(unpacker *in, entry_kind kind, const char *name,
                       text *contents, int nesting);

static void open_archive(unpacker *in, const char *name, const text *packed,
                         int nesting) {
    walker item = {.fault = "it lies too deep in other archives"};
    if (nesting < MAX_NESTING) {
        item = packed != NULL
                   ? walk_packed(packed, &in->left)
                   : (walker){.fault = "it is damaged, locked or over 64 MB"};
    }
    while (walk_next(&item)) {
        const path inner = path_of("%.1000s/%.2000s", name, item.name.chars);
        const size_t limit = limit_for(in->all, item.kind, inner.chars);
        text contents = {0};
        const bool is_read = limit > 0 && walk_read(&item, limit, &contents);
        take_entry(in, item.kind, inner.chars, is_read ? &contents : NULL,
                   nesting + 1);
        text_free(&contents);
    }
    if (item.fault[0] != '\0') {
        add_flag(&in->now->flags, "archive-unread", name,
                 STRING(" was not read to its end: %.200s", item.fault));
    }
}

static void add_file(unpacker *in, const char *name, text *contents) {
    const file_meaning meaning = meaning_of(in->all, name);
    in->headers += meaning.is_header;
    if (in->files == MAX_CANDIDATES || contents == NULL ||
        (meaning.is_header && in->headers > MAX_HEADERS)) {
        add_flag(&in->now->flags, "file-not-taken", name,
                 " was not taken: damaged, locked, over 1 MB or one too many");
        return;
    }
    make_plain(contents);
    in->files++;
    /* A sum, as archives list their entries in any order. */
    in->now->fingerprint += digest_bytes(digest_string(0, meaning.target),
                                         contents->chars, contents->length);
    delivery_add(in->now, LINE(name), *contents);
    *contents = (text){0};
}

/* `contents` is NULL if it was not read. It may take them over. */
static void take_entry(unpacker *in, entry_kind kind, const char *name,
                       text *contents, int nesting) {
    flag_list *const flags = &in->now->flags;
    const bool is_ours = place_of(name) == PLACE_KIT ||
                         matches(name, "(^|/)(Makefile|README\\.md)$", NULL);
    if (kind == ENTRY_ESCAPING) {
        add_flag(flags, "escaping-name", name, " leads out of its archive");
    } else if (kind == ENTRY_FOLDER || place_of(name) == PLACE_HIDDEN) {
        return;
    } else if (kind == ENTRY_UNREADABLE) {
        text_addf(&failure, "Cannot read \"%s\" in the download. ", LINE(name));
    } else if (kind == ENTRY_LINK) {
        add_flag(flags, "link", name, " is a link, and was not followed");
    } else if (archive_ending(name) > 0) {
        open_archive(in, name, contents, nesting);
    } else if (limit_for(in->all, kind, name) > 0) {
        add_file(in, name, contents);
    } else if (!is_ours && matches(name, "(?i)\\.(c|cpp[^./]*)$", NULL)) {
        /* It may be misnamed work. */
        add_flag(flags, "stray-source", name, " is no step's file");
    } else if (!is_ours) {
        add_ignored(&in->now->ignored, name);
    }
}

/* Canvas numbers each file of an upload, and the first stands for all. */
static delivery *delivery_at(history *in, upload_stamp stamp) {
    for (size_t i = 0; i < in->length; i++) {
        upload_stamp *const held = &in->items[i].stamp;
        if (held->when == stamp.when && held->late == stamp.late) {
            held->serial =
                stamp.serial < held->serial ? stamp.serial : held->serial;
            return &in->items[i];
        }
    }
    return history_add(in, (delivery){.stamp = stamp});
}

static text read_text(FILE *file, size_t length, const char *spool) {
    const text read = {must_calloc(length + 1, 1), length, length + 1};
    must_be_able(fread(read.chars, 1, length, file) == length, "read", spool);
    return read;
}

history read_deliveries(const char *spool, const course *all) {
    history read = {0};
    if (!file_exists(spool)) {
        return read;
    }
    unpacker in = {.all = all, .left = PER_STUDENT};
    FILE *const file = fopen(spool, "rbe");
    must_be_able(file != NULL, "read", spool);
    for (spooled_entry head; fread(&head, sizeof head, 1, file) == 1;) {
        text name = read_text(file, head.name_length, spool);
        text contents = read_text(file, head.length, spool);
        in.now = delivery_at(&read, head.stamp);
        take_entry(&in, (entry_kind)head.kind, STRING("%.2000s", name.chars),
                   head.is_read ? &contents : NULL, 0);
        text_free(&contents);
        text_free(&name);
    }
    must_be_able(!ferror(file), "read", spool);
    fclose(file);
    must(failure.length == 0); /* Every unreadable file has been named. */
    return read;
}
