/* Names, comments, layout and dead code change no verdict and no score. */
#include "c/tokens.h"
#include "kit/grader/support.h"

#include <stdlib.h>

#define LIFE "#include \"life.h\"\n"
#define COUNT_BODY(from)                                                       \
    "(slice list, const void *value) {\n"                                      \
    "    size_t my_count = 0;\n"                                               \
    "    for (size_t my_i = " from "; my_i < list.length; my_i++) {\n"         \
    "        if (list.equal(slice_at(list, my_i), value)) {\n"                 \
    "            my_count++;\n        }\n    }\n    return my_count;\n}\n"
#define COUNT_FROM(from) "size_t num_occurrences" COUNT_BODY(from)
#define COUNT_BY(call)                                                         \
    "size_t num_occurrences(slice list, const void *value) {\n" call "\n}\n"
#define ALIVE(helper)                                                          \
    LIFE "static bool " helper "(size_t n) { return n < 2 || n > 3; }\n"       \
         "bool alive(const cell_list *world, count_pair my_pair) {\n"          \
         "    if (cell_list_contains(world, pair_cell(my_pair))) {\n"          \
         "        return !" helper "(my_pair.count);\n    }\n"                 \
         "    return my_pair.count == 3\n}\n"
#define WRONG_LIST                                                             \
    LIFE "static bool my_push(const pair_list *pairs, cell_list *out) {\n"     \
         "    for (size_t my_i = 0; my_i < pairs->length; my_i++) {\n"         \
         "        if (!cell_list_push(out, pair_cell(pairs->items[my_i])))\n"  \
         "            return false;\n    }\n    return true;\n}\n"             \
         "bool next_generation(const cell_list *world, cell_list *out) {\n"    \
         "    cell_list my_near = {0};\n"                                      \
         "    pair_list my_counts = {0};\n    pair_list my_live = {0};\n"      \
         "    const bool my_ok = all_neighbors(world, &my_near) &&\n"          \
         "        frequencies(cells_as_slice(&my_near), &my_counts) &&\n"      \
         "        live_pairs(&my_near, &my_counts, &my_live) &&\n"             \
         "        my_push(&my_live, out);\n"                                   \
         "    pair_list_free(&my_live);\n    pair_list_free(&my_counts);\n"    \
         "    cell_list_free(&my_near);\n    return my_ok;\n}\n"
#define NAPPER "#include <unistd.h>\nvoid nap(void) { sleep(1); fork(); }\n"
#define CALLS_A_LATER_STEP                                                     \
    "bool peek(cell_list *a) { return hashed_generation(a, a); }\n"
#define ONE_EDIT 720

static void hand_in(const char *who, const char *stem, const char *code) {
    scratch_file(PATH("class/%s/%s.c", who, stem), code);
}

static void grade_step(const char *stem) {
    assert_status(grade_class_with(string_of("STEP=%.2s SEED=5 %s", stem,
                                             rubric_for_code("20%").chars)
                                       .chars),
                  0);
}

/* A main of about twelve tokens to the line. */
static void add_main(text *to, int lines) {
    text_add(to, "int main(void) {\n    int sum = 0;\n");
    for (int i = 0; i < lines; i++) {
        text_addf(to, "    if (sum < %d) sum += 2 * sum + 1;\n", i);
    }
    text_add(to, "    return sum;\n}\n");
}

/* In each, the loop starts at 1. */
static const struct {
    const char *code, *header, *place;
} loops[] = {
    {LIFE COUNT_FROM("1"), .place = ".c:4 "},
    {LIFE COUNT_FROM("1") CALLS_A_LATER_STEP, .place = ".c:4 "},
    {LIFE "// select(...)\n" COUNT_FROM("1"), .place = ".c:5 "},
    {LIFE COUNT_FROM("1") "#if 0\nthis didn't work\n#endif\n", .place = ":4 "},
    {LIFE COUNT_FROM("1") "#if 0\nfor (;;) {\n#endif\n", .place = ".c:4 "},
    {"#include \"life/slices.h\"\n" COUNT_FROM("1"), .place = ".c:4 "},
    {LIFE "#if defined LIFE_H && SIZE_MAX > 9\n" COUNT_FROM(
         "1") "#else\n" COUNT_FROM("0") "#endif\n",
     .place = ".c:5 "},
    {LIFE "#include \"mine.h\"\n" COUNT_BY("return them(list, value);"),
     LIFE "static size_t them" COUNT_BODY("1"), " mine.h:4 "},
    {"#include \"mine.h\"\n#include \"mine.h\"\n" COUNT_FROM("first()"),
     "#pragma once\n" LIFE "static size_t first(void) { return 0; }\n" NAPPER
     "#define first() 1\n",
     " mine.h:6 "},
    {LIFE NAPPER "static size_t them" COUNT_BODY("1")
         COUNT_BY("if (0) nap();\nreturn them(list, value);\nsleep(1);"),
     .place = ".c:6 "},
};

KIT_TEST(a_slip_earns_the_same_wherever_it_lies) {
    for (size_t i = 0; i < COUNT_OF(loops); i++) {
        hand_in(STRING("s%zu", i), "01_num_occurrences", loops[i].code);
        if (loops[i].header != NULL) {
            scratch_file(PATH("class/s%zu/mine.h", i), loops[i].header);
        }
    }
    grade_step("01");
    for (size_t i = 0; i < COUNT_OF(loops); i++) {
        const char *const said = scratch_text(PATH("out/feedback/s%zu.txt", i));
        assert_contains(said, loops[i].place);
        ck_assert_msg(total_of(STRING("s%zu", i)) == ONE_EDIT, "s%zu: %s", i,
                      said);
    }
    assert_lacks(scratch_text("out/grades.csv"), "flagged");
}

static const char *pick(unsigned *seed, const char *const *from, size_t count) {
    return from[(size_t)rand_r(seed) % count];
}

/* The code with other names for those that start "my_", other gaps between its
 * tokens, and dead code around it. Its first line is an #include. */
static text disguised(const char *code, unsigned seed) {
    static const char *const prefixes[] = {"should_kill", "select", "z", "I"};
    static const char *const gaps[] = {
        " ",    " ",           " ",
        "\n",   "\r\n\t",      "/* fork( it's { */",
        "\n\n", " // poll(\n", "\n#ifdef NEVER\nisn't }\n#endif\n"};
    static const char *const dead[] = {
        NAPPER, "int pause(void);\n", "#define WAIT sleep(9)\n",
        "const char *note = \"system(\";\n",
        "struct old { int a; };\nint old(struct old o) { return o.a + 1; }\n"};
    const char *const prefix = pick(&seed, prefixes, COUNT_OF(prefixes));
    const char *const body = code + strlen(LIFE);
    const token_list tokens = tokens_read(body, strlen(body));
    text made = {0};
    text_addf(&made, LIFE "/*%*s*/\n%s", rand_r(&seed) % 2 * 70000, "",
              pick(&seed, dead, COUNT_OF(dead)));
    for (size_t i = 1; i + 1 < tokens.length; i++) {
        const char *const word = tokens.items[i].word;
        text_addf(&made, "%s%s%s", starts_with(word, "my_") ? prefix : "", word,
                  pick(&seed, gaps, COUNT_OF(gaps)));
    }
    add_main(&made, rand_r(&seed) % 2 == 0 ? 50 : 500);
    text_add(&made, rand_r(&seed) % 2 == 0 ? CALLS_A_LATER_STEP : "");
    free(tokens.items);
    return made;
}

/* Only the first is right. Each total is that of the code as it stands. */
static const struct {
    const char *stem, *code, *twin;
    points total;
} answers[] = {
    {"01_num_occurrences", LIFE COUNT_FROM("0"), .total = 900},
    {"01_num_occurrences", LIFE COUNT_FROM("1"), .total = ONE_EDIT},
    {"04_alive", ALIVE("my_death"), ALIVE("should_kill"), .total = 810},
    {"06_next_generation", WRONG_LIST, .total = 1080},
};

KIT_LOOP_TEST(no_disguise_changes_a_verdict_or_a_score, COUNT_OF(answers)) {
    enum { DISGUISES = 2 };
    const char *const stem = answers[_i].stem;
    const char *const twin = answers[_i].twin;
    for (unsigned i = 0; i < DISGUISES; i++) {
        text code = disguised(answers[_i].code, DISGUISES * (unsigned)_i + i);
        hand_in(STRING("s%u", i), stem,
                i == 0 && twin != NULL ? twin : code.chars);
        text_free(&code);
    }
    grade_step(stem);
    const step_state state = _i == 0 ? STATE_DONE : STATE_FAILING;
    for (unsigned i = 0; i < DISGUISES; i++) {
        const short_string who = string_of("s%u", i);
        ck_assert_int_eq(total_of(who.chars), answers[_i].total);
        ck_assert_int_eq(result_of(who.chars)->card.steps[0].code.state, state);
    }
    assert_lacks(scratch_text("out/grades.csv"), "flagged");
}

KIT_TEST(a_search_that_is_skipped_is_told_and_flagged) {
    hand_in("sleepy", "01_num_occurrences",
            LIFE "#include <unistd.h>\n" COUNT_FROM("1 + sleep(0)"));
    text code = {0};
    text_add(&code, LIFE);
    add_main(&code, 500);
    text_add(&code, COUNT_BY("return (size_t)main();"));
    hand_in("long", "01_num_occurrences", code.chars);
    text_free(&code);
    for (int run = 0; run < 2; run++) {
        grade_step("01");
        assert_contains(scratch_text("out/feedback/sleepy.txt"),
                        "skipped or cut short:\nthe code sleeps");
        assert_contains(scratch_text("out/feedback/long.txt"), "is too long");
        ck_assert_uint_eq(result_of("sleepy")->files.flags.length, 1);
        ck_assert_uint_eq(result_of("long")->files.flags.length, 1);
    }
}
