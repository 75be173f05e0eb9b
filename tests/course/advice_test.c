/* Each sample in the table of faults gets the advice of its own row. */
#include "course/judging.h"
#include "explain/tables.h"

#include <ctype.h>

#define TABLE "harness/explain/faults.txt"

/* The stub, with the indented lines from `first` in place of its first TODO. */
static text sample_code(const course_step *step, char *const *first) {
    text stub = {0};
    text code = {0};
    ck_assert(file_read(step_source(step, STUBS_FOLDER).chars, &stub));
    const char *const todo = strstr(stub.chars, "    TODO(");
    text_add(&code,
             "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n");
    text_addf(&code, "%.*s", (int)(todo - stub.chars), stub.chars);
    for (; *first != NULL && starts_with(*first, " "); first++) {
        text_addf(&code, "%s\n", *first);
    }
    text_add(&code, strchr(todo, '\n') + 1);
    text_free(&stub);
    return code;
}

static unsigned row_for(const finding *found) {
    text advice = {0};
    const unsigned row = add_fault_advice(
        &advice, found, &(evidence){0},
        found->underlying != PROBLEM_NONE ? found->underlying : found->what);
    /* A wrong number in a {$1} puts a name where a line's number belongs. */
    for (const char *at = text_string(&advice);
         (at = strstr(at, "n line ")) != NULL; at++) {
        ck_assert_msg(isdigit(at[strlen("n line ")]), "%s", advice.chars);
    }
    text_free(&advice);
    return row;
}

START_TEST(each_sample_gets_the_advice_of_its_row) {
    string_list lines = {0};
    text misses = {0};
    ck_assert(file_read_lines(TABLE, &lines));
    unsigned row = 0;
    unsigned samples = 0;
    for (unsigned i = 1; i < lines.length; i++) {
        row = lines.items[i - 1][0] == '\0' ? i + 1 : row;
        if (!starts_with(lines.items[i], "sample: ")) {
            continue;
        }
        const course_step *const step =
            course_find(the_course(), lines.items[i] + strlen("sample: "));
        ck_assert_msg(step != NULL, TABLE ":%u names no step", i + 1);
        text code = sample_code(step, &lines.items[i + 1]);
        judge *const opened = judge_with_code(step, code.chars);
        const finding *found = &judge_step_at_once(opened, step)->found;
        found =
            row_for(found) == row ? found : &judge_step(opened, step)->found;
        if (row_for(found) != row) {
            text_addf(&misses, "\n" TABLE ":%u gets row %u: %.100s", row,
                      row_for(found), report_on(found).chars);
        }
        samples++;
        text_free(&code);
    }
    ck_assert_uint_ge(samples, 40);
    ck_assert_msg(misses.length == 0, "%.3500s", text_string(&misses));
    strings_free(&lines);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, judge_close_shared);
    tcase_add_test(tests, each_sample_gets_the_advice_of_its_row);
}
