#include "grader/results/results.h"

#include <inttypes.h>

#define FORMAT COURSE_NAME "-sent"

static path list_file(const char *out, const char *slug) {
    return path_of("%s/sent.json", work_folder(out, slug).chars);
}

static path stored_file(const char *out, const char *slug, digest sum) {
    return path_of("%s/files/%" PRIu64, work_folder(out, slug).chars, sum);
}

bool has_history(const char *out, const char *slug) {
    return file_exists(list_file(out, slug).chars);
}

static json_t *save_files(const delivery *one, const char *out,
                          const char *slug, text *error) {
    json_t *const files = json_array();
    for (size_t i = 0; i < one->names.length && error->length == 0; i++) {
        const text *const contents = &one->contents[i];
        const digest sum = digest_bytes(0, contents->chars, contents->length);
        if (!file_exists(stored_file(out, slug, sum).chars)) {
            save_text(stored_file(out, slug, sum).chars, contents, error);
        }
        json_array_append_new(files,
                              json_pack("{ss so}", "name", one->names.items[i],
                                        "file", json_of_digest(sum)));
    }
    return files;
}

bool history_save(const history *saved, const char *out, const char *slug,
                  text *error) {
    json_t *const list = json_array();
    for (size_t i = 0; i < saved->length; i++) {
        const delivery *const one = &saved->items[i];
        json_array_append_new(
            list,
            with_flags(json_pack("{sI so so si so so so so}", "uploaded",
                                 (json_int_t)one->stamp.when, "serial",
                                 json_of_digest(one->stamp.serial),
                                 "marked_late", json_of_mark(one->stamp.late),
                                 "download", (int)one->download, "source",
                                 json_of_digest(one->source), "fingerprint",
                                 json_of_digest(one->fingerprint), "files",
                                 save_files(one, out, slug, error), "ignored",
                                 json_of_strings(&one->ignored)),
                       &one->flags));
    }
    if (error->length > 0) {
        json_decref(list);
        return false;
    }
    return document_save(json_pack("{ss si so}", "format", FORMAT, "version",
                                   FORMAT_VERSION, "deliveries", list),
                         list_file(out, slug).chars, error);
}

static bool read_delivery(const json_t *from, const char *out, const char *slug,
                          delivery *into) {
    const json_t *const files = json_object_get(from, "files");
    *into = (delivery){
        .stamp = {json_integer_value(json_object_get(from, "uploaded")),
                  digest_member(from, "serial"),
                  mark_member(from, "marked_late")},
        .download = count_member(from, "download"),
        .source = digest_member(from, "source"),
        .fingerprint = digest_member(from, "fingerprint")};
    flags_member(from, &into->flags);
    strings_member(from, "ignored", &into->ignored);
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(files); i++) {
        const json_t *const file = json_array_get(files, i);
        text contents = {0};
        ok =
            file_read(stored_file(out, slug, digest_member(file, "file")).chars,
                      &contents);
        delivery_add(into, string_member(file, "name"), contents);
    }
    return ok;
}

bool history_load(const char *out, const char *slug, history *loaded,
                  text *error) {
    json_t *const from = document_load(list_file(out, slug).chars, FORMAT);
    const json_t *const list = json_object_get(from, "deliveries");
    const size_t count = json_array_size(list);
    *loaded = (history){must_realloc(NULL, count + 1, sizeof(delivery)), 0};
    bool ok = from != NULL || !has_history(out, slug);
    for (; ok && loaded->length < count; loaded->length++) {
        ok = read_delivery(json_array_get(list, loaded->length), out, slug,
                           &loaded->items[loaded->length]);
    }
    if (!ok) {
        text_addf(error,
                  "%s is damaged. Restore it, or remove it and grade each "
                  "download again.",
                  work_folder(out, slug).chars);
    }
    json_decref(from);
    return ok;
}
