#include "runtime/likeness.h"

#include <string.h>

/* Far more than any case of the sample has. */
#define MOST_ITEMS 1000

static string_list distinct_items(const answer *of, const char *separator) {
    const char *const words = text_string(&of->words);
    const bool is_list = starts_with(words, "[") && ends_with(words, "]");
    const char *const end = strchr(words, '\0') - is_list;
    string_list items = {0};
    for (const char *at = words + is_list;
         at < end && items.length < MOST_ITEMS;) {
        const char *const next = strstr(at, separator);
        text item = {0};
        text_add_bytes(&item, at, (size_t)((next == NULL ? end : next) - at));
        if (!strings_contain(&items, text_string(&item))) {
            strings_add(&items, text_string(&item));
        }
        text_free(&item);
        at = next == NULL ? end : next + strlen(separator);
    }
    return items;
}

case_mark likeness(const step_model *step, const answer *expected,
                   const answer *got) {
    if (got->complaint != NULL) {
        return CASE_WRONG;
    }
    if (got->gave_up == expected->gave_up &&
        strcmp(text_string(&got->words), text_string(&expected->words)) == 0) {
        return CASE_RIGHT;
    }
    if (step->between_items == NULL) {
        return CASE_WRONG;
    }
    string_list wanted = distinct_items(expected, step->between_items);
    string_list given = distinct_items(got, step->between_items);
    size_t shared = 0;
    for (size_t i = 0; i < wanted.length; i++) {
        shared += strings_contain(&given, wanted.items[i]);
    }
    const bool is_near =
        shared > 0 && 2 * shared >= wanted.length && 2 * shared >= given.length;
    strings_free(&given);
    strings_free(&wanted);
    return is_near ? CASE_NEARLY : CASE_WRONG;
}
