#include "grader/intake/parts.h"

#include <stdio.h>
#include <string.h>

#define MAX_SPOOL_BYTES (4 * (long)MAX_ARCHIVE_BYTES)

/* The name follows, and then the contents if they were kept. */
typedef struct {
    upload_stamp stamp;
    uint64_t size, kind, name_length, kept;
} spool_entry;

bool spool_add(const char *spool, const course *all, const entry *item,
               upload_stamp stamp) {
    FILE *const file = fopen(spool, "abe");
    if (file == NULL) {
        return false;
    }
    spool_entry head = {stamp, item->size, item->kind, strlen(item->name),
                        false};
    const bool is_archive = archive_ending(item->name) > 0;
    const size_t limit = is_archive ? MAX_ARCHIVE_BYTES : MAX_HANDIN_BYTES;
    text contents = {0};
    if (item->kind == ENTRY_FILE && item->size <= limit &&
        ftell(file) < MAX_SPOOL_BYTES &&
        (is_archive || read_handin_name(all, item->name, &(handin_name){0}) ||
         read_header_name(item->name, &(handin_name){0}, &(path){0}))) {
        head.kept = entry_read(item, limit, &contents);
        head.kind = head.kept ? ENTRY_FILE : ENTRY_UNREADABLE;
        head.size = contents.length;
    }
    fwrite(&head, sizeof head, 1, file);
    fputs(item->name, file);
    fwrite(text_string(&contents), 1, head.kept ? contents.length : 0, file);
    text_free(&contents);
    const bool written = !ferror(file);
    return fclose(file) == 0 && written;
}

static bool read_text(FILE *file, size_t length, text *into) {
    *into = (text){must_calloc(length + 1, 1), length, length + 1};
    return fread(into->chars, 1, length, file) == length;
}

bool spool_replay(const char *spool, spooled_fn visit, void *context) {
    FILE *const file = fopen(spool, "rbe");
    if (file == NULL) {
        return false;
    }
    bool ok = true;
    for (spool_entry head; ok && fread(&head, sizeof head, 1, file) == 1;) {
        text name = {0};
        text contents = {0};
        ok = read_text(file, head.name_length, &name) &&
             read_text(file, head.kept ? head.size : 0, &contents);
        if (ok) {
            visit(&(entry){.name = name.chars,
                           .kind = (entry_kind)head.kind,
                           .size = head.size,
                           .contents = head.kept ? &contents : NULL},
                  head.stamp, context);
        }
        text_free(&contents);
        text_free(&name);
    }
    ok &= !ferror(file);
    fclose(file);
    return ok;
}
