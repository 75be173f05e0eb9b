#include "score/outcome.h"

#include "score/handin.h"

#include <string.h>

static void add_paragraph(text *to, const char *paragraph) {
    if (paragraph[0] != '\0') {
        text_add(to, paragraph);
        text_add(to, ends_with(paragraph, "\n") ? "" : "\n");
    }
}

/* The student's prints are left out: they could give away hidden tests. */
code_outcome judge_code(judge *with, const course_step *step) {
    const verdict *const found = judge_step(with, step);
    code_outcome outcome = {.state = found->state,
                            .memory_clean = found->memory_clean};
    memcpy(outcome.groups, found->groups, sizeof outcome.groups);
    SET_STRING(outcome.unchecked, found->unchecked);
    if (found->fault == FAULT_MISSING_FILE) {
        outcome.state = STATE_TO_DO;
        SET_STRING(outcome.explanation,
                   path_of("There is no file %s.c.\n", step->stem).chars);
    } else if (found->state != STATE_DONE && found->state != STATE_TO_DO) {
        SET_STRING(outcome.mistake, found->misconception[0] != '\0'
                                        ? found->misconception
                                        : found->headline);
        text explanation = {0};
        if (found->test[0] != '\0') {
            text_addf(&explanation, "Test: %s\n", found->test);
        }
        add_paragraph(&explanation, found->headline);
        add_paragraph(&explanation, found->detail);
        add_paragraph(&explanation, found->advice);
        SET_STRING(outcome.explanation, text_string(&explanation));
        text_free(&explanation);
    }
    return outcome;
}

static bool has_own_tests(const course_step *step, const char *folder) {
    text contents = {0};
    const bool written =
        file_read(step_own_tests(step, folder).chars, &contents) &&
        !same_as_file(&contents, step_own_tests(step, STUBS_FOLDER).chars);
    text_free(&contents);
    return written;
}

tests_outcome judge_tests(judge *with, const course_step *step,
                          const char *folder) {
    if (!is_folder("solutions")) {
        return (tests_outcome){.state = OWN_TESTS_UNSCORED};
    }
    if (!has_own_tests(step, folder)) {
        return (tests_outcome){.state = OWN_TESTS_MISSING};
    }
    const own_tests_verdict found = judge_own_tests(with, step);
    tests_outcome outcome = {
        .state = found.state,
        .caught = {found.caught_beyond_starter, found.known_beyond_starter}};
    text explanation = {0};
    add_paragraph(&explanation, found.detail);
    add_paragraph(&explanation, found.nudge);
    SET_STRING(outcome.explanation, text_string(&explanation));
    text_free(&explanation);
    return outcome;
}
