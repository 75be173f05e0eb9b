#include "grader/results/results.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

bool save_text(const char *file, const text *contents, text *error) {
    return text_file_write(file, contents) || fail_to(error, "write", file);
}

static int add_dumped(const char *bytes, size_t length, void *to) {
    text_add_bytes(to, bytes, length);
    return 0;
}

bool document_save(json_t *document, const char *file, text *error) {
    text dumped = {0};
    const bool is_whole =
        json_dump_callback(document, add_dumped, &dumped,
                           JSON_INDENT(2) | JSON_REAL_PRECISION(12)) == 0;
    text_add(&dumped, "\n");
    const bool ok = is_whole
                        ? save_text(file, &dumped, error)
                        : fail_with(error, "Cannot put %s into JSON.", file);
    text_free(&dumped);
    json_decref(document);
    return ok;
}

json_t *document_load(const char *file, const char *format) {
    json_t *const document = json_load_file(file, 0, NULL);
    if (strcmp(string_member(document, "format"), format) == 0 &&
        count_member(document, "version") == FORMAT_VERSION) {
        return document;
    }
    json_decref(document);
    return NULL;
}

json_t *json_of_points(points amount) {
    return amount % ONE_POINT == 0 ? json_integer(amount / ONE_POINT)
                                   : json_real((double)amount / ONE_POINT);
}

json_t *json_of_strings(const string_list *strings) {
    json_t *const array = json_array();
    for (size_t i = 0; i < strings->length; i++) {
        json_array_append_new(array, json_string(strings->items[i]));
    }
    return array;
}

/* A string, because many readers keep only 53 bits of a number. */
json_t *json_of_digest(digest sum) {
    return json_sprintf("%" PRIu64, sum);
}

json_t *json_of_time(instant when, const char *zone) {
    return when == 0 ? json_null()
                     : json_string(date_in_full(when, zone).chars);
}

json_t *json_of_mark(late_mark mark) {
    return mark == LATE_UNKNOWN ? json_null() : json_boolean(mark == LATE_YES);
}

const char *string_member(const json_t *object, const char *key) {
    const char *const value = json_string_value(json_object_get(object, key));
    return value == NULL ? "" : value;
}

unsigned count_member(const json_t *object, const char *key) {
    return (unsigned)json_integer_value(json_object_get(object, key));
}

bool flag_member(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

late_mark mark_member(const json_t *object, const char *key) {
    const json_t *const mark = json_object_get(object, key);
    return !json_is_boolean(mark) ? LATE_UNKNOWN
           : json_is_true(mark)   ? LATE_YES
                                  : LATE_NO;
}

unsigned choice_member(const json_t *object, const char *key,
                       const char *const *names, unsigned count) {
    const char *const name = string_member(object, key);
    unsigned index = 0;
    while (index + 1 < count && strcmp(names[index], name) != 0) {
        index++;
    }
    return index;
}

points points_member(const json_t *object, const char *key) {
    return lround(json_number_value(json_object_get(object, key)) * ONE_POINT);
}

digest digest_member(const json_t *object, const char *key) {
    return strtoull(string_member(object, key), NULL, 10);
}

void strings_member(const json_t *object, const char *key, string_list *into) {
    const json_t *const array = json_object_get(object, key);
    for (size_t i = 0; i < json_array_size(array); i++) {
        const char *const value = json_string_value(json_array_get(array, i));
        strings_add(into, value == NULL ? "" : value);
    }
}
