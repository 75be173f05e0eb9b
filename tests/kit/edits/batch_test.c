#include "kit/kit.h"

#include "kit/edits/samples.h"
#include "repair/batch.h"
#include "repair/proposals.h"

static const char *const compilers[] = {"gcc", "clang"};

/* It has a file-scope name of every sort, and one that is also a member. */
#define VERSION(macro, member, constant, variable, helper, result)             \
    "#include \"shop.h\"\n"                                                    \
    "#define TWICE(n) (" macro ")\n"                                           \
    "typedef struct box { " member " count; } box;\n"                          \
    "enum { BONUS = " constant " };\n"                                         \
    "int base = " variable ";\n"                                               \
    "static int count(int n);\n"                                               \
    "void label(char *to) { *to = (char)('a' + scale(0, 0) % 26); }\n"         \
    "int scale(int n, int by) {\n"                                             \
    "    box b = {.count = count(n)};\n"                                       \
    "    basket k = {.count = 0};\n"                                           \
    "    " result "\n"                                                         \
    "}\n"                                                                      \
    "static int count(int n) { return " helper "; }\n"
#define RESULT "return TWICE(b.count) * by + BONUS + base + (int)k.count;"
#define ENDING(result) VERSION("2 * (n)", "int", "0", "0", "n", result)

static const struct {
    const char *source;
    candidate_state state;
    const char *prints; /* scale(300, 1), and the label */
} versions[] = {
    {ENDING("return missing;"), CANDIDATE_FAILED, NULL},
    {ENDING(RESULT), CANDIDATE_IN, "600 a"},
    {ENDING("{ return 1;"), CANDIDATE_UNFIT, NULL},
    {VERSION("3 * (n)", "int", "0", "0", "n", RESULT), CANDIDATE_IN, "900 a"},
    {ENDING("return 1; /*"), CANDIDATE_UNFIT, NULL},
    {VERSION("2 * (n)", "char", "0", "0", "n", RESULT), CANDIDATE_IN, "88 a"},
    {ENDING("return \"1;"), CANDIDATE_UNFIT, NULL},
    {VERSION("2 * (n)", "int", "1", "0", "n", RESULT), CANDIDATE_IN, "601 b"},
    {ENDING("return TWICE(b);"), CANDIDATE_FAILED, NULL},
    {VERSION("2 * (n)", "int", "0", "2", "n", RESULT), CANDIDATE_IN, "602 c"},
    {ENDING("if (n > 7 && by) return 5; else return 6;"), CANDIDATE_IN, "5 g"},
    {VERSION("2 * (n)", "int", "0", "0", "-n", RESULT), CANDIDATE_IN, "-600 a"},
    {ENDING(
         "return ({ int t[] = {[0 ... 1] = 7}; t[1]; });") "_Static_assert("
                                                           "sizeof(box) > "
                                                           "BONUS, \"size\");",
     CANDIDATE_IN, "7 h"},
    {ENDING(RESULT) "#if 0\n", CANDIDATE_UNFIT, NULL},
    {ENDING(RESULT) "int unfinished", CANDIDATE_UNFIT, NULL},
    {ENDING("return 1 +;"), CANDIDATE_FAILED, NULL},
    {"int scale(int n, int by) { return n; }", CANDIDATE_UNFIT, NULL},
    {"#include \"shop.h\"\nvoid label(char *to) {}\n"
     "long scale(int n, int by) { return n; }",
     CANDIDATE_FAILED, NULL},
    {ENDING("return n > 0 ? scale(n - 100, by) + 1 : 3;"), CANDIDATE_IN, "6 d"},
};

static const char runner[] =
    "#include \"shop.h\"\n#include <stdio.h>\n#include <stdlib.h>\n"
    "unsigned watched_candidate;\n"
    "int watched_statement(unsigned n) { return 0; }\n"
    "void watched_no_return(const char *file, int line) { abort(); }\n"
    "int main(int count, char **words) {\n"
    "    char letter;\n"
    "    watched_candidate = atoi(words[1]);\n"
    "    label(&letter);\n"
    "    printf(\"%d %c\", scale(300, 1), letter);\n"
    "}\n";

static char scale[] = "scale", label[] = "label";
static const string_list exported = {(char *[]){scale, label, NULL}, 2};

/* Compiles to batch.o, dropping candidates until that succeeds. */
static void compile(batch *all, const char *compiler) {
    shell_result ran;
    scratch_file("shop.h", shop_header);
    do {
        scratch_file("batch.c", kept(batch_source(all))->chars);
        ran = shell(
            "%s -std=gnu11 -include harness/runtime/prelude.h -c %s/batch.c "
            "-o %s/batch.o",
            compiler, scratch_folder(), scratch_folder());
    } while (batch_drop_failed(all, ran.output) > 0);
    assert_status(ran, 0);
}

/* As copies, and then written into a parent where they can be. */
KIT_LOOP_TEST(each_candidate_runs_its_own_code_and_bad_ones_spoil_nothing,
              2 * COUNT_OF(compilers)) {
    batch all = {shop_header, &exported,
                 _i < 2 ? NULL : kept_text(ENDING(RESULT)),
                 .most_misread = INT32_MAX};
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        batch_add(&all, kept_text(versions[i].source));
    }
    compile(&all, compilers[_i % 2]);
    scratch_file("main.c", runner);
    assert_status(shell("cd %s && %s main.c batch.o", scratch_folder(),
                        compilers[_i % 2]),
                  0);
    for (size_t i = 0, in = 0; i < COUNT_OF(versions); i++) {
        ck_assert_msg(all.members[i].state == versions[i].state,
                      "candidate %zu is in state %d", i, all.members[i].state);
        if (versions[i].state == CANDIDATE_IN) {
            ck_assert_str_eq(
                shell("%s/a.out %zu", scratch_folder(), in++).output,
                versions[i].prints);
        }
    }
    batch_free(&all);
}

KIT_TEST(what_candidates_share_is_written_once) {
    batch all = {shop_header, &exported, .most_misread = INT32_MAX};
    batch_add(&all, kept_text(ENDING("return 1;")));
    batch_add(&all, kept_text(ENDING("return 2;")));
    const char *const source = kept(batch_source(&all))->chars;
    static const char *const shared[] = {"#include", "typedef", "'a'",
                                         "return n;"};
    for (size_t i = 0; i < COUNT_OF(shared); i++) {
        assert_contains(source, shared[i]);
        assert_lacks(strstr(source, shared[i]) + 1, shared[i]);
    }
    batch_free(&all);
}

KIT_TEST(a_function_that_no_header_declares_leaves_every_candidate_out) {
    batch all = {"void label(char *to);", &exported, .most_misread = INT32_MAX};
    batch_add(&all, kept_text(ENDING(RESULT)));
    ck_assert_int_eq(all.members->state, CANDIDATE_UNFIT);
    compile(&all, "gcc");
    batch_free(&all);
}

KIT_TEST(nearly_every_edit_compiles) {
    const text *const source = kept_text(ENDING(RESULT));
    edit_list found = edits_find(source, shop_header, "");
    batch all = {shop_header, &exported, source, .most_misread = INT32_MAX};
    for (size_t i = 0; i < found.length; i++) {
        batch_add(&all, kept(edit_apply(source, &found.items[i])));
    }
    compile(&all, "gcc");
    ck_assert_uint_gt(found.length, 100);
    ck_assert_uint_ge(100 * all.count_in, 95 * found.length);
    batch_free(&all);
    edits_free(&found);
}
