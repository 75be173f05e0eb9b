/* The values that the tutor gets from gdb for its report. */
#include "kit/kit.h"

#include "debugger/gather.h"

#include <stdlib.h>

#define COUNTING "size_t num_occurrences(slice list, const void *value) {\n"

/* The code starts on line 3. */
static evidence evidence_for(const char *stem, const char *code) {
    static course all;
    ck_assert(course_load(&all, &(text){0}));
    scratch_file(
        PATH("%s.c", stem),
        STRING("#include \"life.h\"\n#include <stdlib.h>\n%s\n", code));
    judge *const opened = judge_open(
        &all, &(judge_options){scratch_folder(), .seed = DEFAULT_SEED},
        &(finding){0});
    ck_assert_ptr_nonnull(opened);
    const course_step *const step = course_find(&all, stem);
    const verdict *const judged = judge_step(opened, step);
    ck_assert_int_eq(judged->state, STATE_FAILING);
    const evidence seen = evidence_gather(opened, step, judged);
    judge_close(opened);
    return seen;
}

static const seen_value *value_of(const seen_line *line,
                                  const char *expression) {
    size_t i = 0;
    while (i < line->count &&
           strcmp(line->values[i].expression, expression) != 0) {
        i++;
    }
    ck_assert_msg(i < line->count, "no value for %s", expression);
    return &line->values[i];
}

KIT_TEST(an_overrun_inside_a_callback_shows_the_round_in_which_it_came) {
    const evidence seen =
        evidence_for("01_num_occurrences",
                     COUNTING "size_t n = 0;\n"
                              "for (size_t i = 0; i <= list.length; i++)\n"
                              "    n += list.equal(slice_at(list, i), value);\n"
                              "return n; }");
    ck_assert_uint_eq(seen.fault.line.number, 6);
    ck_assert_str_eq(value_of(&seen.fault, "i")->words, "10");
    ck_assert_str_eq(value_of(&seen.fault, "list.length")->words, "10");
    ck_assert_str_eq(value_of(&seen.fault, "list")->words,
                     "ints [3 2 0 5 8 9 6 3 2 0]");
    ck_assert_str_eq(value_of(&seen.fault, "value")->words, "3");
}

KIT_TEST(each_kind_of_pointer_is_told_apart) {
    const evidence seen = evidence_for(
        "01_num_occurrences",
        "static int sum(int *a, int *b, int *c, int *d, int *e, long f) {\n"
        "    return *c + (a == b) + (d == e) + !f; }\n" COUNTING
        "int local[3] = {4, 5, 6}, *block = calloc(5, 4), *never;\n"
        "int *gone = malloc(8); free(gone);\n"
        "return sum(local + 1, block + 2, gone, NULL, never, (long)block); }");
    const seen_line *const line = &seen.fault;
    ck_assert_uint_eq(line->line.number, 4);
    ck_assert_int_eq(value_of(line, "a")->kind, SEEN_LOCAL);
    ck_assert_str_eq(value_of(line, "a")->local, "local");
    ck_assert_str_eq(value_of(line, "a")->words, "5");
    ck_assert_int_eq(value_of(line, "b")->kind, SEEN_HEAP);
    ck_assert_uint_eq(value_of(line, "b")->block_size, 20);
    ck_assert_int_eq(value_of(line, "b")->offset, 8);
    ck_assert_int_eq(value_of(line, "c")->kind, SEEN_FREED);
    ck_assert_int_eq(value_of(line, "d")->kind, SEEN_NULL);
    ck_assert_int_eq(value_of(line, "e")->kind, SEEN_NEVER_SET);
    ck_assert_str_eq(value_of(line, "f")->words, "<address>");
    ck_assert_uint_eq(line->count, 6);
}

KIT_TEST(a_wrong_answer_names_the_variable_and_not_one_that_is_set_late) {
    const evidence seen =
        evidence_for("01_num_occurrences", COUNTING
                     "size_t i, n; bool same;\n"
                     "for (i = 0; i < list.length; i++) {\n"
                     "    same = list.equal(slice_at(list, i), value);\n"
                     "    n += same; }\n"
                     "return list.length == 0 ? 0 : n; }");
    ck_assert_uint_eq(seen.unset.line.number, 7);
    ck_assert_uint_eq(seen.unset.count, 1);
    ck_assert_int_eq(value_of(&seen.unset, "n")->kind, SEEN_NEVER_SET);
}

KIT_TEST(an_endless_loop_is_not_mistaken_for_the_loops_that_it_runs) {
    const evidence seen = evidence_for(
        "01_num_occurrences",
        "static int idle(void) { int sum = 0;\n"
        "    for (int k = 0; k < 9999; k++) sum += k & 1;\n"
        "    return sum; }\n" COUNTING "size_t i = 0, rounds = 0;\n"
        "while (i < list.length || rounds == 0) {\n"
        "    for (int k = 0; k < 9; k++) idle();\n"
        "    rounds++; }\n"
        "return 0; }");
    ck_assert_uint_eq(seen.loop.line.number, 8);
    ck_assert_str_eq(value_of(&seen.loop, "i")->words, "0");
    ck_assert_str_eq(value_of(&seen.loop, "list.length")->words, "10");
    ck_assert_uint_eq(seen.loop.count, 2);
    ck_assert(!seen.is_stuck);
}

KIT_TEST(a_gdb_that_cannot_run_gives_no_values) {
    scratch_file("bin/gdb", "#!/bin/sh\nexit 1\n");
    assert_status(shell("chmod +x %s/bin/gdb", scratch_folder()), 0);
    setenv("PATH", PATH("%s/bin:%s", scratch_folder(), getenv("PATH")), 1);
    const evidence seen = evidence_for("01_num_occurrences",
                                       COUNTING "int *p = NULL; return *p; }");
    ck_assert_uint_eq(seen.fault.line.number, 0);
}
