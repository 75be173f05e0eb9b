/* What the judge makes of answers that a compiler, linker or loader faults. */
#include "explain/explanation.h"
#include "judge/judging.h"
#include "kit/kit.h"
#include "repair/repair.h"

#include <stdlib.h>

#define LIFE "#include \"life.h\"\n"
#define LESS "bool count_pair_less(count_pair a, count_pair b) {\n"
#define BY(function)                                                           \
    LESS "    return " function "(pair_cell(a), pair_cell(b));\n}\n"
#define RIGHT BY("posn_less")
/* The last line closes the function, after a tab. */
#define CHAIN(last)                                                            \
    "    if (p.x < q.x) { return true; }\n"                                    \
    "    else if (p.x > q.x) { return false; }\n"                              \
    "    else if (" last ") { return p.y < q.y; }\n\t}\n"
#define HELPER(last) "static inline bool before(posn p, posn q) {\n" CHAIN(last)
#define COVERS "p.x == q.x"
#define MISSES "p.y < q.y"

static course all;
static judge *opened;

static void close_judge(void) {
    if (opened != NULL) {
        judge_close(opened);
        opened = NULL;
    }
}

static const course_step *open_on(const char *code, bool grading) {
    close_judge();
    scratch_file("02_count_pair_less.c", code);
    ck_assert(course_load(&all, &(text){0}));
    opened = judge_open(&all,
                        &(judge_options){.folder = scratch_folder(),
                                         .seed = DEFAULT_SEED,
                                         .grading = grading},
                        &(finding){0});
    ck_assert_ptr_nonnull(opened);
    return course_find(&all, "02");
}

static path report_of(const verdict *judged) {
    text words = {0};
    text_add(&words, judged->state == STATE_DONE ? "done" : "");
    add_explanation(&words, &judged->found);
    add_explained_warnings(&words, judged);
    text_addf(&words, "not taken: %s.", base_name(judged->own_header));
    const short_string report = string_of("%.4000s", text_string(&words));
    text_free(&words);
    return report;
}

/* Without Valgrind, which would only be slow. */
static path report_on(const char *code, bool grading) {
    const course_step *const step = open_on(code, grading);
    const verdict judged = judge_with_own_steps(opened, step);
    return report_of(&judged);
}

static const struct {
    const char *code, *words;
} answers[] = {
    {LIFE HELPER(COVERS) BY("before"), "done"},
    {LIFE HELPER(MISSES) BY("before"), "02_count_pair_less.c:6: }"},
    {LIFE "static twice(int n) { return 2 * n; }\nint calls;\n" RIGHT, "done"},
    {LIFE HELPER(COVERS) LESS "    return a < b; }\n", "return a < b; }\n"},
    {LIFE LESS "    return;\n}\n", "count_pair_less returns bool, so every"},
    {LIFE LESS "    return a.value->x < 0;\n}\n", "Write pair_cell(a).x."},
    {LIFE LESS "    if (a.count != 1 || a.count != 2) a.count++;\n"
               "    return posn_less(pair_cell(a), pair_cell(b));\n}\n",
     "Did you mean &&?"},
    {LIFE BY("sooner"), "sooner is in 01_num_occurrences.c"},
    {LIFE "bool sooner(posn, posn);\n" BY("sooner"), "sooner is in 01_"},
    {LIFE "bool later(posn, posn);\n" BY("later"), "Line 2 only promises"},
    {LIFE "inline bool f(posn p, posn q) { return p.x < q.x; }\n" BY("f"),
     "On line 2, write static inline"},
    {LIFE "bool count_pairs_less(void) { return true; }\n",
     "It has count_pairs_less, but"},
    {LIFE "int grid[32768][32768];\n" RIGHT, "grid takes 4295 MB"},
    {LIFE "int f(void) { static int grid[4200][4200] = {{1}}; return **grid; "
          "}\n" RIGHT,
     "grid takes 71 MB"},
};

KIT_LOOP_TEST(both_compilers_give_the_same_verdict_and_cause, 2) {
    if (_i == 1) {
        setenv("CC", "clang -fcommon", 1);
    }
    scratch_file("01_num_occurrences.c",
                 LIFE "static bool sooner(posn p, posn q) { return true; }\n");
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        assert_contains(report_on(answers[i].code, false).chars,
                        answers[i].words);
    }
}

KIT_TEST(the_search_offers_no_edit_that_falls_off_the_end) {
    const course_step *const step =
        open_on(LIFE HELPER(MISSES) BY("before"), true);
    const verdict *const judged = judge_step(opened, step);
    ck_assert_int_eq(judged->found.what, PROBLEM_NO_RETURN);
    assert_contains(judged->found.call, "count_pair_less(");
    const repair repaired = judge_repair(opened, step, &(finding){0});
    ck_assert_uint_eq(repaired.edit_count, 1);
    assert_contains(repair_edit(&repaired, 0).after, "return");

    /* Every candidate has the suspect end, and one of them is right. */
    open_on(LIFE HELPER(COVERS) BY("!before"), true);
    ck_assert_uint_eq(judge_repair(opened, step, &(finding){0}).edit_count, 1);
}

KIT_LOOP_TEST(own_headers_are_compiled_but_never_replace_ours, 2) {
    const char *const stand_ins[] = {"life.h", "life/cells.h", "string.h"};
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
        scratch_file(stand_ins[i], "#error a stand-in\n");
    }
    const char *const code = "#include \"mine.h\"\n" BY("before");
    scratch_file("mine.h", LIFE "#include \"string.h\"\n"
                                "#include \"life/cells.h\"\n" HELPER(COVERS));
    assert_contains(report_on(code, _i).chars, "done");
    scratch_file("mine.h", LIFE HELPER(MISSES));
    assert_contains(report_on(code, _i).chars, "mine.h:6: }");
    scratch_file("mine.h",
                 LIFE "__attribute__((no_sanitize_address))\n" HELPER(COVERS));
    assert_contains(report_on(code, _i).chars, "reaches outside");
    assert_contains(
        report_on("#include \"string.h\"\n#include <life.h>\n" BY("before"), _i)
            .chars,
        "Your own string.h is not used");
}

KIT_TEST(only_a_file_that_is_not_handed_in_is_warned_of) {
    scratch_file("mine.h", "\n");
    scratch_file("more/other.h", "\n");
    assert_contains(report_on(LIFE "#include \"mine.h\"\n" RIGHT, false).chars,
                    "not taken: .");
    const char *const code = LIFE "#include \"more/other.h\"\n" RIGHT;
    const path report = report_on(code, false);
    assert_contains(report.chars, "done");
    assert_contains(report.chars, "not taken: other.h.");
    assert_contains(report_on(code, true).chars, "cannot find more/other.h");
}

KIT_TEST(a_header_that_is_a_link_leads_to_no_solution) {
    assert_status(
        shell("ln -s \"$PWD/solutions/02_count_pair_less.c\" %s/mine.h",
              scratch_folder()),
        0);
    assert_contains(report_on("#include \"mine.h\"\n", false).chars,
                    "reaches outside");
    assert_contains(report_on("#include \"mine.h\"\n", true).chars,
                    "cannot find mine.h");
}

KIT_FIXTURE(NULL, close_judge)
