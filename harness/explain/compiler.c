#include "explain/compiler.h"

#include "c/c.h"
#include "explain/advice.h"
#include "explain/explanation.h"
#include "explain/tables.h"

#include <string.h>

typedef struct {
    fact items[CLUE_COUNT];
} clue_facts;

static clue_facts facts_of(const clue_set *clues) {
    clue_facts facts;
    for (clue_kind kind = 0; kind < CLUE_COUNT; kind++) {
        facts.items[kind] = (fact){clue_names[kind], clues->of[kind]};
    }
    return facts;
}

unsigned advise_on_clues(text *to, const clue_set *clues) {
    const clue_facts facts = facts_of(clues);
    return add_advice(to, COMPILER_TABLE, (fact_list){facts.items, CLUE_COUNT});
}

unsigned count_broken_compiler_rows(void) {
    static const clue_set none;
    const clue_facts facts = facts_of(&none);
    return count_broken_rows(COMPILER_TABLE,
                             (fact_list){facts.items, CLUE_COUNT});
}

void add_compiler_advice(text *to, const finding *found) {
    advise_on_clues(to, &found->clues);
}

void add_explained_warnings(text *to, const char *warnings) {
    string_list lines = {0};
    string_list given = {0};
    strings_add_lines(&lines, warnings);
    for (size_t i = 0; i < lines.length; i++) {
        text words = without_aliases(message_read(lines.items[i]).words);
        text advice = {0};
        clue_set clues = {0};
        add_clue(&clues, CLUE_WARNING, text_string(&words));
        advise_on_clues(&advice, &clues);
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
