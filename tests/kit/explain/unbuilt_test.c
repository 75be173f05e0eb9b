/* What the judge makes of answers that a compiler, linker or loader faults. */
#include "explain/explain.h"
#include "kit/course/judging.h"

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
#define MINE "#include \"mine.h\"\n"
#define STEP course_find(the_course(), "02")

static judge *open_on(const char *code, bool grading) {
    scratch_file("02_count_pair_less.c", code);
    const judge_options options = {scratch_folder(), DEFAULT_SEED,
                                   .grading = grading};
    judge *const opened = judge_open(the_course(), &options, &(finding){0});
    ck_assert_ptr_nonnull(opened);
    return opened;
}

/* Without Valgrind, which would only be slow. */
static void assert_report(const char *code, bool grading, const char *words) {
    judge *const opened = open_on(code, grading);
    const verdict judged = judge_with_own_steps(opened, STEP);
    text report = text_of("%s, not taking: %s.\n",
                          judged.state == STATE_DONE ? "done" : "",
                          base_name(judged.own_header));
    add_explanation(&report, &judged.found);
    add_explained_warnings(&report, &judged);
    judge_close(opened);
    assert_contains(report.chars, words);
    text_free(&report);
}

static const struct {
    const char *code, *words;
} answers[] = {
    {LIFE MINE "static twice(int n) { return 2 * n; }\nint calls;\n" HELPER(
         COVERS) BY("before"),
     "done, not taking: ."},
    {LIFE "#include <stdlib.h>\nint f(__int128 n) { return atexit(abort) / n; "
          "}\n" RIGHT,
     "done,"},
    {LIFE HELPER(MISSES) BY("before"), "02_count_pair_less.c:6: }"},
    {LIFE HELPER(COVERS) LESS "    return a < b; }\n", "return a < b; }\n"},
    {LIFE LESS "    return;\n}\n", "count_pair_less returns bool, so every"},
    {LIFE LESS "    return a.value->x < 0;\n}\n", "Write pair_cell(a).x."},
    {LIFE LESS "    if (a.count != 1 || a.count != 2) a.count++;\n"
               "    return true;\n}\n",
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
        setenv("CC", "clang", 1);
        /* As Apple's does by default. In CC it would need a new runtime. */
        setenv("CCC_OVERRIDE_OPTIONS", "#^-fcommon", 1);
    }
    scratch_file("mine.h", "\n");
    scratch_file("01_num_occurrences.c",
                 LIFE "static bool sooner(posn p, posn q) { return true; }\n");
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        assert_report(answers[i].code, false, answers[i].words);
    }
}

KIT_TEST(the_search_offers_no_edit_that_falls_off_the_end) {
    judge *opened = open_on(LIFE HELPER(MISSES) BY("before"), true);
    const finding *const found = &judge_step(opened, STEP)->found;
    ck_assert_int_eq(found->what, PROBLEM_NO_RETURN);
    assert_contains(found->call, "count_pair_less(");
    const repair repaired = judge_repair(opened, STEP, &(finding){0});
    ck_assert_uint_eq(repaired.edit_count, 1);
    assert_contains(repair_edit(&repaired, 0).after, "return");
    judge_close(opened);

    /* Every candidate has the suspect end, and one of them is right. */
    opened = open_on(LIFE HELPER(COVERS) BY("!before"), true);
    ck_assert_uint_eq(judge_repair(opened, STEP, &(finding){0}).edit_count, 1);
    judge_close(opened);
}

KIT_LOOP_TEST(own_headers_are_compiled_but_never_replace_ours, 2) {
    scratch_file("life.h", "#error a stand-in\n");
    scratch_file("life/cells.h", "#error a stand-in\n");
    scratch_file("string.h", "#error a stand-in\n");
    scratch_file("mine.h", LIFE "#include \"string.h\"\n"
                                "#include \"life/cells.h\"\n" HELPER(COVERS));
    assert_report(MINE BY("before"), _i, "done,");
    scratch_file("mine.h", LIFE HELPER(MISSES));
    assert_report(MINE BY("before"), _i, "mine.h:6: }");
    scratch_file("mine.h",
                 LIFE "__attribute__((no_sanitize_address))\n" HELPER(COVERS));
    assert_report(MINE BY("before"), _i, "reaches outside");
    assert_report("#include \"string.h\"\n#include <life.h>\n" BY("before"), _i,
                  "Your own string.h is not used");
}

KIT_LOOP_TEST(a_header_below_or_a_link_is_not_handed_in, 2) {
    scratch_file("more/other.h", "\n");
    assert_report(LIFE "#include \"more/other.h\"\n" RIGHT, _i,
                  _i ? "cannot find more/other.h"
                     : "done, not taking: other.h.");
    assert_status(
        shell("ln -s \"$PWD/solutions/02_count_pair_less.c\" %s/mine.h",
              scratch_folder()),
        0);
    assert_report(MINE, _i, _i ? "cannot find mine.h" : "reaches outside");
}
