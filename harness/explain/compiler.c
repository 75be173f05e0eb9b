/* Advice on what compilers say, and on names that do not link. */
#include "explain/explanation.h"
#include "explain/tables.h"

fact_list compiler_facts(const clue_set *clues) {
    fact_list facts = {0};
    for (clue_kind kind = 0; kind < CLUE_COUNT; kind++) {
        fact_add(&facts, clue_names[kind], clues->of[kind]);
    }
    fact_add(&facts, "course_header", COURSE_HEADER);
    return facts;
}

bool advice_is_sound(const char *step) {
    for (advice_table table = 0; table < TABLE_COUNT; table++) {
        row_list rows = rows_read(table, ADVICE_FOLDER, step);
        check_rows(&rows, table == TABLE_FAULTS
                              ? fault_facts(&(finding){0}, &(evidence){0},
                                            PROBLEM_NONE)
                              : compiler_facts(&(clue_set){0}));
        rows_free(&rows);
    }
    return count_rejections() == 0;
}

void add_explained_warnings(text *to, const verdict *judged) {
    if (judged->warnings[0] == '\0') {
        return;
    }
    row_list rows =
        rows_read(TABLE_COMPILER, ADVICE_FOLDER, judged->found.step);
    string_list lines = split_lines(judged->warnings);
    for (size_t i = 0, start = to->length; i < lines.length; i++) {
        text words = without_aliases(message_read(lines.items[i]).words);
        clue_set clues = {0};
        add_clue(&clues, CLUE_WARNING, text_string(&words));
        const row_advice said = advise(&rows, compiler_facts(&clues));
        const short_string line = string_of("\n    %s\n", said.words);
        const bool is_news = said.words[0] != '\0' &&
                             !has_part(text_string(to) + start, line.chars);
        text_addf(to, "%s%s", lines.items[i], is_news ? line.chars : "\n");
        text_free(&words);
    }
    rows_free(&rows);
    strings_free(&lines);
}
