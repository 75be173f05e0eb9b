#include "explain/explain.h"
#include "score/score.h"

#include <string.h>

static void set_explanation(code_assessment *code, const finding *found) {
    const explanation words = explain(found);
    text whole = {0};
    if (words.test[0] != '\0') {
        text_addf(&whole, "Test: %s\n", words.test);
    }
    add_explanation(&whole, found);
    SET_STRING(code->mistake, words.mistake);
    SET_STRING(code->mistake_id, words.mistake_id);
    SET_STRING(code->explanation, text_string(&whole));
    code->is_unexplained = words.is_unexplained;
    text_free(&whole);
}

/* The student's prints are left out: they could give away hidden tests. */
static code_assessment assess_answer(judge *with, const course_step *step) {
    const step_marks marks = mark_answer(with, step);
    const verdict *const judged = &marks.judged;
    const finding *const found = &judged->found;
    code_assessment code = {.state = judged->state,
                            .tallies = marks.tallies,
                            .is_tallied = true,
                            .fails_hidden_test = found->is_hidden,
                            .memory_clean = marks.memory_clean,
                            .is_near_limit = judged->is_near_limit};
    memcpy(code.groups, marks.groups, sizeof code.groups);
    SET_STRING(code.unchecked, explain_unchecked(judged->checkers));
    if (found->what == PROBLEM_MISSING_FILE) {
        code.state = STATE_TO_DO;
        SET_STRING(code.explanation,
                   STRING("There is no file %s.c.\n", step->stem));
    } else if (judged->state != STATE_DONE && judged->state != STATE_TO_DO) {
        set_explanation(&code, found);
    }
    return code;
}

void assess_code(judge *with, const course_step *step, step_score *score) {
    code_assessment *const code = &score->code;
    finding trouble = {0};
    *code = assess_answer(with, step);
    if (code->state != STATE_UNJUDGED) {
        code->broken = judge_rules(with, step, &score->rules, &trouble);
    }
    if (trouble.what == PROBLEM_NONE && needs_search(score)) {
        code->repair = judge_repair(with, step, &trouble);
    }
    if (trouble.what != PROBLEM_NONE) {
        code->state = STATE_UNJUDGED;
        code->repair = (repair){0};
        set_explanation(code, &trouble);
    } else if (code->state == STATE_DONE && code->broken.count > 0) {
        SET_STRING(code->mistake, "It passes the tests, but breaks a rule.");
        SET_STRING(code->mistake_id, "broken-rule");
    }
}

/* Under its right name, each would bear on the grades. */
static void add_stray_files(text *to, const course *all) {
    string_list used = {0};
    for (size_t i = 0; i < all->length; i++) {
        const char *const stem = all->steps[i].stem;
        digest_with_includes(0, PATH("tests/hidden/%s_test.c", stem),
                             TEST_INCLUDES, &used);
        strings_addf(&used, "tests/models/%s_model.c", stem);
        strings_addf(&used, SOLUTIONS_FOLDER "/mistakes/%s", stem);
        strings_addf(&used, SOLUTIONS_FOLDER "/alternatives/%s", stem);
    }
    string_list present = files_in(is_full_kit() ? "tests/models" : "", ".c");
    folder_list(SOLUTIONS_FOLDER "/mistakes", "", &present);
    folder_list(SOLUTIONS_FOLDER "/alternatives", "", &present);
    folder_list_deep("tests/hidden", "", &present);
    for (size_t i = 0; i < present.length; i++) {
        if (!strings_contain(&used, present.items[i])) {
            add_stray_file(to, present.items[i]);
        }
    }
    strings_free(&present);
    strings_free(&used);
}

void add_idle_tests(text *to, judge *with, const course *all, step_set graded) {
    add_stray_files(to, all);
    for (size_t i = 0; i < all->length; i++) {
        if ((graded & STEP_BIT(i)) != 0 &&
            file_exists(PATH("tests/hidden/%s_test.c", all->steps[i].stem))) {
            const unregistered_tests idle =
                judge_unregistered_tests(with, &all->steps[i]);
            add_unregistered(to, &idle);
        }
    }
}

tests_assessment assess_tests(judge *with, const course_step *step,
                              const char *folder) {
    if (!is_full_kit()) {
        return (tests_assessment){.state = OWN_TESTS_UNSCORED};
    }
    if (!is_edited(step_own_tests(step, folder).chars,
                   step_own_tests(step, STUBS_FOLDER).chars)) {
        return (tests_assessment){.state = OWN_TESTS_MISSING};
    }
    const own_tests_verdict found = score_own_tests(with, step);
    tests_assessment assessment = {
        .state = found.state,
        .caught = {found.caught_beyond_starter, found.known_beyond_starter}};
    text remarks = {0};
    add_own_tests_remarks(&remarks, &found);
    add_unregistered(&remarks, &found.unregistered);
    SET_STRING(assessment.explanation, text_string(&remarks));
    text_free(&remarks);
    return assessment;
}
