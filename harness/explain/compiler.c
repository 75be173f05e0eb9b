#include "explain/compiler.h"

#include "c/c.h"
#include "explain/advice.h"
#include "explain/explanation.h"
#include "explain/tables.h"

#include <string.h>

static const char *const clue_labels[] = {
    "error",    "note",       "earlier",   "warning", "missing",  "undefined",
    "line",     "code",       "before",    "after",   "marked",   "subject",
    "above",    "line_above", "character", "braces",  "includes", "ignored",
    "function", "declared",   "later",     "inside",  "ended",    "defined",
    "nested",   "provided",   "similar"};

typedef struct {
    text values[COUNT_OF(clue_labels)];
    fact items[COUNT_OF(clue_labels)];
} clue_facts;

/* Lines with the same label make one fact. */
static fact_list sort_clues(const char *clues, clue_facts *sorted) {
    string_list lines = {0};
    strings_add_lines(&lines, clues);
    *sorted = (clue_facts){0};
    for (size_t i = 0; i < COUNT_OF(clue_labels); i++) {
        const path label = path_of("%s: ", clue_labels[i]);
        text *const value = &sorted->values[i];
        for (size_t k = 0; k < lines.length; k++) {
            if (starts_with(lines.items[k], label.chars)) {
                text_addf(value, "%s%s", value->length > 0 ? "\n" : "",
                          lines.items[k] + strlen(label.chars));
            }
        }
        sorted->items[i] = (fact){clue_labels[i], text_string(value)};
    }
    strings_free(&lines);
    return (fact_list){sorted->items, COUNT_OF(sorted->items)};
}

unsigned advise_on_clues(text *to, const char *clues) {
    clue_facts sorted;
    const unsigned row =
        add_advice(to, COMPILER_TABLE, sort_clues(clues, &sorted));
    for (size_t i = 0; i < COUNT_OF(sorted.values); i++) {
        text_free(&sorted.values[i]);
    }
    return row;
}

unsigned count_broken_compiler_rows(void) {
    clue_facts none;
    return count_broken_rows(COMPILER_TABLE, sort_clues("", &none));
}

void add_compiler_advice(text *to, const finding *found) {
    advise_on_clues(to, found->clues);
}

void add_explained_warnings(text *to, const char *warnings) {
    string_list lines = {0};
    string_list given = {0};
    strings_add_lines(&lines, warnings);
    for (size_t i = 0; i < lines.length; i++) {
        text words = without_aliases(message_read(lines.items[i]).words);
        text advice = {0};
        advise_on_clues(&advice,
                        path_of("warning: %s", text_string(&words)).chars);
        text_addf(to, "%s\n", lines.items[i]);
        if (advice.length > 0 && !strings_contain(&given, advice.chars)) {
            strings_add(&given, advice.chars);
            text_addf(to, "    %s\n", advice.chars);
        }
        text_free(&advice);
        text_free(&words);
    }
    strings_free(&given);
    strings_free(&lines);
}
