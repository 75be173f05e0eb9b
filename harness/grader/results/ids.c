#include "grader/results/results.h"

#include <fnmatch.h>
#include <string.h>

static short_string released_id(const char *words) {
    string_list lines = {0};
    if (*words != '\0') {
        file_read_lines("tests/models/released.txt", &lines);
        file_read_lines("harness/grader/results/released.txt", &lines);
    }
    short_string id = {""};
    for (size_t i = 0; i < lines.length && id.chars[0] == '\0'; i++) {
        const char *const line = lines.items[i];
        const char *const blank = strchr(line, ' ');
        if (*line != '#' && blank != NULL &&
            fnmatch(blank + 1, words, 0) == 0) {
            id = string_of("%.*s", (int)(blank - line), line);
        }
    }
    strings_free(&lines);
    return id;
}

static short_string id_of(const json_t *stored, const char *words) {
    return json_is_string(stored) ? string_of("%s", json_string_value(stored))
                                  : released_id(words);
}

short_string id_member(const json_t *object, const char *key,
                       const char *words) {
    return id_of(json_object_get(object, key), words);
}

json_t *with_flags(json_t *object, const flag_list *flags) {
    json_t *const words = json_array();
    json_t *const ids = json_array();
    for (size_t i = 0; i < flags->length; i++) {
        json_array_append_new(words, json_string(flags->items[i].words));
        json_array_append_new(ids, json_string(flags->items[i].id));
    }
    json_object_set_new(object, "flags", words);
    json_object_set_new(object, "flag_ids", ids);
    return object;
}

void flags_member(const json_t *object, flag_list *into) {
    const json_t *const ids = json_object_get(object, "flag_ids");
    string_list lines = {0};
    strings_member(object, "flags", &lines);
    for (size_t i = 0; i < lines.length; i++) {
        flags_add(into, id_of(json_array_get(ids, i), lines.items[i]).chars,
                  lines.items[i]);
    }
    strings_free(&lines);
}
