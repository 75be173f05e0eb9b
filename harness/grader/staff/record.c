#include "grader/staff/staff.h"

#include <string.h>

#define FORMAT COURSE_NAME "-record"

static path record_file(const char *out) {
    return path_of("%s/kept/record.json", out);
}

path kept_gradebook(const char *out) {
    return path_of("%s/kept/gradebook.csv", out);
}

bool record_load(const char *out, grade_record *loaded, text *error) {
    const path file = record_file(out);
    json_t *const from = document_load(file.chars, FORMAT);
    *loaded = (grade_record){path_of("%s", string_member(from, "adjustments")),
                             path_of("%s", string_member(from, "column")),
                             json_object()};
    json_object_update(loaded->written, json_object_get(from, "written"));
    const bool ok = from != NULL || !file_exists(file.chars);
    if (!ok) {
        text_addf(error,
                  "%s is damaged. Restore it, or remove it and give ADJUST and "
                  "GRADEBOOK again.",
                  file.chars);
    }
    json_decref(from);
    return ok;
}

bool record_save(const grade_record *saved, const char *out, text *error) {
    return document_save(
        json_pack("{ss si ss ss sO}", "format", FORMAT, "version",
                  FORMAT_VERSION, "adjustments", saved->adjustments.chars,
                  "column", saved->column.chars, "written", saved->written),
        record_file(out).chars, error);
}

void record_free(grade_record *owned) {
    json_decref(owned->written);
    owned->written = NULL;
}

static bool holds(const json_t *values, size_t index, const char *value) {
    const char *const held = json_string_value(json_array_get(values, index));
    return held != NULL && strcmp(held, value) == 0;
}

void record_note(grade_record *in, const char *cell, const char *value) {
    if (json_object_get(in->written, cell) == NULL) {
        json_object_set_new(in->written, cell, json_array());
    }
    json_t *const values = json_object_get(in->written, cell);
    if (!holds(values, json_array_size(values) - 1, value)) {
        json_array_append_new(values, json_string(value));
    }
}

const char *record_last(const grade_record *in, const char *cell) {
    const json_t *const values = json_object_get(in->written, cell);
    const char *const last =
        json_string_value(json_array_get(values, json_array_size(values) - 1));
    return last == NULL ? "" : last;
}

bool record_recognize(grade_record *in, const char *cell, const char *value) {
    json_t *const values = json_object_get(in->written, cell);
    for (size_t i = 0; i < json_array_size(values); i++) {
        if (holds(values, i, value)) {
            while (i-- > 0) {
                json_array_remove(values, 0);
            }
            return true;
        }
    }
    return false;
}
