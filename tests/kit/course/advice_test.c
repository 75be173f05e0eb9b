/* The tables of advice: their form, their order, and what a row must have to
 * earn its place. samples_test.c holds each sample to the ids that it claims.
 */
#include "explain/explain.h"
#include "explain/tables.h"
#include "kit/course/judging.h"

#include <stdio.h>

static void assert_new_id(string_list *ids, const char *id) {
    ck_assert_msg(!strings_contain(ids, id), "%s is taken", id);
    ck_assert_msg(strchr(id, ':') == NULL, "%s has no id", id);
    strings_add(ids, id);
}

KIT_LOOP_TEST(no_row_is_broken_and_each_has_an_id_of_its_own,
              the_course()->length) {
    string_list ids = {0};
    for (problem what = PROBLEM_NONE; what < PROBLEM_COUNT; what++) {
        if (!is_forbidden(what) || what == PROBLEM_FORBIDDEN_WORD) {
            assert_new_id(&ids, problem_table[what].id);
        }
    }
    for (advice_table table = 0; table < TABLE_COUNT; table++) {
        row_list rows =
            rows_read(table, ADVICE_FOLDER, the_course()->steps[_i].stem);
        for (size_t i = 0; i < rows.length; i++) {
            if (rows.items[i].id[0] != '\0') {
                assert_new_id(&ids, rows.items[i].id);
            }
        }
        rows_free(&rows);
    }
    ck_assert(advice_is_sound(the_course()->steps[_i].stem));
    strings_free(&ids);
}

static bool reads_the_code(const table_row *row) {
    bool reads = false;
    for (size_t i = 0; i < row->entries.length; i++) {
        const row_entry entry = entry_at(row, i);
        /* A dot asks only whether there is such a line. */
        reads |= !has_verb(entry, "say") && strcmp(entry.rest, ".") != 0 &&
                 FOR_ANY(is_same_word, entry.name, "code", "outside", "shallow",
                         "line", "lines", "freed", "allocated", "failed");
    }
    return reads;
}

/* The ids that match `pattern` in the known mistakes and the samples, once for
 * each claim. */
static string_list claims(const char *pattern) {
    return split_words(shell("grep -rohP '%s' solutions/mistakes "
                             "tests/kit/samples/*.txt | tr '\\n' ' '",
                             pattern)
                           .output);
}

static size_t count_of(const string_list *ids, const char *id) {
    size_t count = 0;
    for (size_t i = 0; i < ids->length; i++) {
        count += strcmp(ids->items[i], id) == 0;
    }
    return count;
}

KIT_TEST(a_row_that_reads_the_code_has_two_answers_and_a_look_alike) {
    string_list gets = claims("Expect: \\K[^*]+| gets=\\K\\S+");
    string_list lacks = claims(" not=\\K\\S+");
    text misses = {0};
    for (size_t i = 0; i < the_course()->length; i++) {
        const char *const stem = the_course()->steps[i].stem;
        row_list rows = rows_read(TABLE_FAULTS, ADVICE_FOLDER, stem);
        for (const table_row *row = rows.items; row < rows.items + rows.length;
             row++) {
            const bool reads = reads_the_code(row);
            if ((i == 0 || starts_with(base_name(row->file), stem)) &&
                row->id[0] != '\0' &&
                (count_of(&gets, row->id) < (reads ? 2 : 1) ||
                 (reads && !strings_contain(&lacks, row->id)))) {
                text_addf(&misses, " %s", row->id);
            }
        }
        rows_free(&rows);
    }
    ck_assert_msg(misses.length == 0, "Too few samples for:%s",
                  text_string(&misses));
    strings_free(&lacks);
    strings_free(&gets);
}

static short_string advice_on(const char *error, const char *step) {
    clue_set clues = {0};
    add_clue(&clues, CLUE_ERROR, error);
    row_list rows = rows_read(TABLE_COMPILER, scratch_folder(), step);
    const row_advice said = advise(&rows, compiler_facts(&clues));
    check_rows(&rows, compiler_facts(&clues));
    rows_free(&rows);
    return string_of("%s: %s", said.id, said.words);
}

KIT_TEST(a_steps_rows_come_first_and_then_the_courses) {
    scratch_file("01_a.advice",
                 "[compiler]\nif error: comment\nsay steps: Step.\n");
    scratch_file(
        "course.advice",
        "if call: .\nsay for-faults: No.\n\n"
        "[compiler]\n\nif error: comment\nsay courses: Course.\n\n"
        "if unknown_type: .\nsay uses-a-fact: {unknown}.\n\n"
        "say empty-character: Reworded.\n\n"
        "[compiler before how-to-read]\n\nif error: late\nsay late: Late.\n");
    static const char *const cases[][3] = {
        {"unterminated comment", "01_a", "steps: Step."},
        {"unterminated comment", "02_b", "courses: Course."},
        {"unknown type name 'x'", "01_a", "uses-a-fact: x."},
        {"late empty character constant", "01_a", "empty-character: Reworded."},
        {"late", "01_a", "late: Late."},
        {"none", "01_a", "how-to-read: "}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(advice_on(cases[i][0], cases[i][1]).chars, cases[i][2]);
    }
}

KIT_TEST(a_broken_row_is_named_and_the_others_still_work) {
    scratch_file(
        "course.advice",
        "\xef\xbb\xbf[compiler]\r\nif error: (\r\nsay: A\r\n\r\n"
        "if eror: .\nsay: B\n\n"
        "if error: never\nsay: {$1}\n\n"
        "if error: .\nsya: C\n\n"
        "if error: (none)\nor error: '(\\w+)'\nsay: See\n\t{$1}.\n\n"
        "say nothing: D\n\n[compiler before nothing]\n\n[compilers]\n");
    const path told = path_of("%s/told", scratch_folder());
    ck_assert_ptr_nonnull(freopen(told.chars, "w", stderr));
    ck_assert_str_eq(advice_on("no 'total' here", "").chars,
                     "course.advice:14: See total.");
    ck_assert_uint_eq(count_rejections(), 7);
    fflush(stderr);
    const char *const words = shell("cat %s", told.chars).output;
    assert_contains(words, "advice:2: this row has a broken regular");
    assert_contains(words, "advice:5: this row has an unknown fact");
    assert_contains(words, "advice:8: this row has an unknown fact");
    assert_contains(words, "advice:11: this row has a line that is not");
    assert_contains(words, "advice:19: this row has no condition");
    assert_contains(words, "advice:21: this row has an id that no row has");
    assert_contains(words, "advice:23: this row has a heading");
}
