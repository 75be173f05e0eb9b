/* Advice on what compilers say, and on names that do not link. */
#include "explain/explanation.h"
#include "explain/tables.h"

fact_list compiler_facts(const clue_set *clues, fact facts[CLUE_COUNT + 1]) {
    for (clue_kind kind = 0; kind < CLUE_COUNT; kind++) {
        facts[kind] = (fact){clue_names[kind], .value = clues->of[kind]};
    }
    facts[CLUE_COUNT] = (fact){"course_header", .value = COURSE_HEADER};
    return (fact_list){facts, CLUE_COUNT + 1};
}

void add_explained_warnings(text *to, const verdict *judged) {
    const char *const warnings = judged->warnings;
    string_list given = {0};
    row_list rows = *warnings != '\0' ? rows_read(TABLE_COMPILER, ADVICE_FOLDER,
                                                  judged->found.step)
                                      : (row_list){0};
    string_list lines = split_lines(warnings);
    for (size_t i = 0; i < lines.length; i++) {
        text words = without_aliases(message_read(lines.items[i]).words);
        text advice = {0};
        clue_set clues = {0};
        add_clue(&clues, CLUE_WARNING, text_string(&words));
        fact facts[CLUE_COUNT + 1];
        add_advice(&advice, &rows, compiler_facts(&clues, facts));
        text_addf(to, "%s\n", lines.items[i]);
        if (advice.length > 0 && !strings_contain(&given, advice.chars)) {
            strings_add(&given, advice.chars);
            text_addf(to, "    %s\n", advice.chars);
        }
        text_free(&advice);
        text_free(&words);
    }
    rows_free(&rows);
    strings_free(&given);
    strings_free(&lines);
}
