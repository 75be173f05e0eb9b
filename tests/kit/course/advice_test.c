/* Each row in the table of faults fits its samples, and not those that only
 * look like them. */
#include "base/options.h"
#include "debugger/gather.h"
#include "explain/rows.h"
#include "explain/tables.h"
#include "kit/course/judging.h"

#include <ctype.h>
#include <stdlib.h>

#define TABLE "harness/explain/faults.txt"
#define SAMPLES "solutions/advice/samples.txt"
#define ROW "row: "
#define QUOTED "sample quoted: "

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

static unsigned row_for(const finding *found, const evidence *seen) {
    text advice = {0};
    const unsigned row = add_fault_advice(
        &advice, found, seen,
        found->underlying != PROBLEM_NONE ? found->underlying : found->what);
    /* A wrong number in a {$1} puts a name where a line's number belongs. */
    for (const char *at = text_string(&advice);
         (at = strstr(at, "n line ")) != NULL; at++) {
        ck_assert_msg(isdigit(at[strlen("n line ")]), "%s", advice.chars);
    }
    text_free(&advice);
    return row;
}

static bool has_entry(const table_row *row, const char *start) {
    bool found = false;
    for (size_t i = 0; i < row->entries.length; i++) {
        found |= starts_with(row->entries.items[i], start);
    }
    return found;
}

static bool needs_gdb(const table_row *row) {
    return has_entry(row, "if unset:") || has_entry(row, "if null:") ||
           has_entry(row, "if negative:") || has_entry(row, "if stuck:") ||
           has_entry(row, "unless loop:");
}

/* Valgrind and gdb are slow, so they run only for a row that needs them. */
static void try_sample(const table_row *row, char *const *lines, text *misses) {
    const bool should_fit = !starts_with(*lines, "sample not:");
    const course_step *const step =
        course_find(the_course(), strchr(*lines, ':') + 2);
    ck_assert_msg(step != NULL, TABLE ":%u names no step", row->line);
    text code = sample_code(step, lines + 1);
    judge *const opened = judge_with_code(step, code.chars);
    const verdict *const judged = judge_step_at_once(opened, step);
    finding found = judged->found;
    evidence seen = {0};
    found.is_hidden = starts_with(*lines, "sample hidden:");
    if (should_fit && row_for(&found, &seen) != row->line) {
        found = judge_step(opened, step)->found;
        seen = needs_gdb(row) ? evidence_gather(opened, step, judged) : seen;
    }
    const unsigned fitting = row_for(&found, &seen);
    if (judged->state != STATE_FAILING || found.what == PROBLEM_COMPILE ||
        (fitting == row->line) != should_fit) {
        text_addf(misses, "\n" TABLE ":%u, %s, gets row %u: %.200s", row->line,
                  *lines, fitting, report_on(&found).chars);
    }
    text_free(&code);
}

/* Those files are judged by other tests, which look for these words. */
static void check_quoted(const table_row *row, const char *words) {
    bool is_said = false;
    for (size_t i = 0; i < row->entries.length; i++) {
        is_said |= starts_with(row->entries.items[i], "say:") &&
                   strstr(row->entries.items[i], words) != NULL;
    }
    ck_assert_msg(is_said, TABLE ":%u does not say: %s", row->line, words);
    assert_status(shell("grep -rF %s solutions/mistakes "
                        "tests/kit/samples/beginners.txt",
                        shell_quoted(words).chars),
                  0);
}

static const table_row *row_named(const row_list *rows, const char *words) {
    const table_row *found = NULL;
    for (size_t i = 0; i < rows->length; i++) {
        if (has_entry(&rows->items[i], STRING("say: %s", words))) {
            ck_assert_msg(found == NULL, "Two rows start: %s", words);
            found = &rows->items[i];
        }
    }
    ck_assert_msg(found != NULL, "No row starts: %s", words);
    return found;
}

START_TEST(each_row_fits_its_samples_and_not_their_look_alikes) {
    row_list rows = rows_read(TABLE);
    string_list lines = {0};
    text misses = {0};
    ck_assert(file_read_lines(SAMPLES, &lines));
    ck_assert_uint_ge(rows.length, 40);
    bool *const has_sample = calloc(rows.length, sizeof *has_sample);
    ck_assert_ptr_nonnull(has_sample);
    const table_row *row = rows.items;
    for (char *const *line = lines.items; *line != NULL; line++) {
        if (starts_with(*line, ROW)) {
            row = row_named(&rows, *line + strlen(ROW));
        } else if (starts_with(*line, QUOTED)) {
            check_quoted(row, *line + strlen(QUOTED));
        } else if (starts_with(*line, "sample")) {
            try_sample(row, line, &misses);
        }
        has_sample[row - rows.items] |=
            starts_with(*line, "sample") && !starts_with(*line, "sample not:");
    }
    for (size_t i = 0; i < rows.length; i++) {
        ck_assert_msg(has_sample[i], TABLE ":%u has no sample",
                      rows.items[i].line);
    }
    free(has_sample);
    ck_assert_msg(misses.length == 0, "%.3500s", text_string(&misses));
    strings_free(&lines);
    rows_free(&rows);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, judge_close_shared);
    tcase_add_test(tests, each_row_fits_its_samples_and_not_their_look_alikes);
}
