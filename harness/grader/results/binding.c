#include "grader/results/binding.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Raised only by a change that an older reader would misread. */
enum { FORMAT_VERSION = 1 };

json_t *document_start(const char *format) {
    return json_pack("{ss si}", "format", format, "version", FORMAT_VERSION);
}

void document_save(json_t *document, const char *file) {
    char *const dumped =
        json_dumps(document, JSON_INDENT(2) | JSON_REAL_PRECISION(12));
    if (dumped == NULL) {
        die("Cannot put %s into JSON.", file);
    }
    text lines = text_of("%s\n", dumped);
    free(dumped);
    json_decref(document);
    output_text(file, &lines);
}

json_t *document_load(const char *file, const char *format) {
    json_t *const document = json_load_file(file, 0, NULL);
    const json_t *const version = json_object_get(document, "version");
    if (strcmp(string_member(document, "format"), format) == 0 &&
        json_integer_value(version) == FORMAT_VERSION) {
        return document;
    }
    json_decref(document);
    return NULL;
}

json_t *json_of_points(points amount) {
    return amount % ONE_POINT == 0 ? json_integer(amount / ONE_POINT)
                                   : json_real((double)amount / ONE_POINT);
}

json_t *json_of_score(bool is_known, points amount) {
    return is_known ? json_of_points(amount) : json_null();
}

json_t *json_of_time(instant when, const char *zone) {
    return when == 0 ? json_null()
                     : json_string(date_in_full(when, zone).chars);
}

json_t *json_of_mark(late_mark mark) {
    return mark == LATE_UNKNOWN ? json_null() : json_boolean(mark == LATE_YES);
}

const char *string_in(const json_t *value) {
    return json_is_string(value) ? json_string_value(value) : "";
}

const char *string_member(const json_t *object, const char *key) {
    return string_in(json_object_get(object, key));
}

json_t *bind_json(binding in, const char *key, json_t *value) {
    if (in.is_read) {
        json_decref(value);
    } else if (value == NULL) {
        die("Cannot put the %s into JSON.", key);
    } else {
        json_object_set_new(in.json, key, value);
    }
    return json_object_get(in.json, key);
}

binding bind_object(binding in, const char *key) {
    return bind_optional(in, key, true);
}

binding bind_optional(binding in, const char *key, bool is_present) {
    json_t *const value = is_present ? json_object() : json_null();
    return (binding){bind_json(in, key, value), .is_read = in.is_read};
}

binding bind_array(binding in, const char *key, size_t length, size_t most) {
    json_t *const array = bind_json(in, key, json_array());
    for (size_t i = 0; !in.is_read && i < length; i++) {
        json_array_append_new(array, json_object());
    }
    const size_t size = json_array_size(array);
    return (binding){array, in.is_read, size < most ? size : most};
}

binding bind_item(binding array, size_t index) {
    return (binding){json_array_get(array.json, index),
                     .is_read = array.is_read};
}

void bind_count(binding in, const char *key, unsigned *count) {
    *count =
        (unsigned)json_integer_value(bind_json(in, key, json_integer(*count)));
}

void bind_bool(binding in, const char *key, bool *holds) {
    const json_t *const value = bind_json(in, key, json_boolean(*holds));
    *holds = json_is_true(value);
}

void bind_instant(binding in, const char *key, instant *when) {
    *when = json_integer_value(bind_json(in, key, json_integer(*when)));
}

/* A string, because many readers keep only 53 bits of a number. */
void bind_digest(binding in, const char *key, digest *sum) {
    *sum = strtoull(bind_string(in, key, STRING("%" PRIu64, *sum)), NULL, 10);
}

void bind_mark(binding in, const char *key, late_mark *mark) {
    const json_t *const value = bind_json(in, key, json_of_mark(*mark));
    *mark = json_is_true(value)    ? LATE_YES
            : json_is_false(value) ? LATE_NO
                                   : LATE_UNKNOWN;
}

void bind_points(binding in, const char *key, points *amount) {
    bind_score(in, key, true, amount);
}

bool bind_score(binding in, const char *key, bool is_known, points *amount) {
    const json_t *const value =
        bind_json(in, key, json_of_score(is_known, *amount));
    *amount = lround(json_number_value(value) * ONE_POINT);
    return json_is_number(value);
}

const char *bind_string(binding in, const char *key, const char *string) {
    return string_in(bind_json(in, key, json_string(string)));
}

void bind_strings(binding in, const char *key, string_list *strings) {
    json_t *const array = bind_json(in, key, json_array());
    for (size_t i = 0; !in.is_read && i < strings->length; i++) {
        json_array_append_new(array, json_string(strings->items[i]));
    }
    for (size_t i = 0; in.is_read && i < json_array_size(array); i++) {
        strings_add(strings, string_in(json_array_get(array, i)));
    }
}

unsigned bind_name(binding in, const char *key, unsigned index,
                   const char *const *names, unsigned count) {
    const char *const name = bind_string(in, key, names[index]);
    unsigned found = 0;
    while (found + 1 < count && strcmp(names[found], name) != 0) {
        found++;
    }
    return found;
}

static short_string id_in(const json_t *stored, const char *words) {
    short_string id = string_of("%s", string_in(stored));
    string_list lines = {0};
    if (stored == NULL && *words != '\0') {
        file_read_lines("tests/models/released.txt", &lines);
        file_read_lines("harness/grader/results/released.txt", &lines);
    }
    for (size_t i = 0; i < lines.length && id.chars[0] == '\0'; i++) {
        const char *const line = lines.items[i];
        const char *const blank = strchr(line, ' ');
        if (*line != '#' && blank != NULL &&
            fnmatch(blank + 1, words, 0) == 0) {
            id = trimmed_span(line, blank);
        }
    }
    strings_free(&lines);
    return id;
}

short_string bind_id(binding in, const char *key, const char *id,
                     const char *words) {
    return id_in(bind_json(in, key, json_string(id)), words);
}

void bind_flags(binding in, flag_list *flags) {
    json_t *const lines = bind_json(in, "flags", json_array());
    json_t *const ids = bind_json(in, "flag_ids", json_array());
    for (size_t i = 0; !in.is_read && i < flags->length; i++) {
        json_array_append_new(lines, json_string(flags->items[i].words));
        json_array_append_new(ids, json_string(flags->items[i].id));
    }
    for (size_t i = 0; in.is_read && i < json_array_size(lines); i++) {
        const char *const words = string_in(json_array_get(lines, i));
        flags_add(flags, id_in(json_array_get(ids, i), words).chars, words);
    }
}
