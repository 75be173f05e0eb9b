#include "grader/results/binding.h"

#include <inttypes.h>

#define FORMAT COURSE_NAME "-sent"

path history_file(const char *out, const char *slug) {
    return path_of("%s/sent.json", work_folder(out, slug).chars);
}

/* Returns false if its contents are missing from `folder`. */
static bool bind_file(binding in, const char *folder, delivery *of, size_t i) {
    text contents = in.is_read ? (text){0} : of->contents[i];
    digest sum = digest_bytes(0, contents.chars, contents.length);
    const char *const name =
        bind_string(in, "name", in.is_read ? "" : of->names.items[i]);
    bind_digest(in, "file", &sum);
    const path file = path_of("%s/files/%" PRIu64, folder, sum);
    if (in.is_read) {
        const bool exists = file_read(file.chars, &contents);
        delivery_add(of, name, contents);
        return exists;
    }
    must_be_able(file_exists(file.chars) ||
                     text_file_write(file.chars, &contents),
                 "write", file.chars);
    return true;
}

static bool bind_history(binding in, const char *folder, history *of) {
    const binding list = bind_array(in, "deliveries", of->length, SIZE_MAX);
    if (in.is_read) {
        *of = (history){must_calloc(list.length + 1, sizeof(delivery)),
                        list.length};
    }
    bool is_whole = true;
    for (size_t i = 0; i < list.length; i++) {
        const binding item = bind_item(list, i);
        delivery *const one = &of->items[i];
        bind_instant(item, "uploaded", &one->stamp.when);
        bind_digest(item, "serial", &one->stamp.serial);
        bind_mark(item, "marked_late", &one->stamp.late);
        bind_count(item, "download", &one->download);
        bind_digest(item, "source", &one->source);
        bind_digest(item, "fingerprint", &one->fingerprint);
        const binding files =
            bind_array(item, "files", one->names.length, SIZE_MAX);
        for (size_t k = 0; k < files.length; k++) {
            is_whole &= bind_file(bind_item(files, k), folder, one, k);
        }
        bind_strings(item, "ignored", &one->ignored);
        bind_flags(item, &one->flags);
    }
    return is_whole;
}

void history_save(history *saved, const char *out, const char *slug) {
    const binding made = {.json = document_start(FORMAT)};
    bind_history(made, work_folder(out, slug).chars, saved);
    document_save(made.json, history_file(out, slug).chars);
}

bool history_load(const char *out, const char *slug, history *loaded) {
    const path file = history_file(out, slug);
    json_t *const from = document_load(file.chars, FORMAT);
    *loaded = (history){0};
    const bool ok = bind_history((binding){from, .is_read = true},
                                 work_folder(out, slug).chars, loaded) &&
                    (from != NULL || !file_exists(file.chars));
    json_decref(from);
    return ok;
}
