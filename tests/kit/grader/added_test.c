/* A step that an instructor adds, with only a suite and a reference. */
#include "kit/grader/support.h"

static const char declarations[] =
    "/* @step 11_added points=10 */\n"
    "typedef struct node { int value; struct node *next; } node;\n"
    "typedef struct { double x, y, z; } point;\n"
    "node *list_reverse(node *head);\n"
    "bool list_prepend(node **head, int value);\n"
    "char *shout(const char *);\n"
    "point mirror(int axis, point at);\n"
    "char **each(size_t n, char *(*make)(void));\n"
    "size_t evens(const int from[], size_t n, int *out);\n"
    "node *upto(int n);\n"
    "#endif\n";

#define TEST(name, body) "START_TEST(" #name ") { " body " } END_TEST\n"
#define REVERSES                                                               \
    "node b = {2, NULL}, a = {1, &b}; ck_assert(list_reverse(&a) == &b);"      \
    "ck_assert(b.next == &a && !a.next);"
#define FINDS_EVENS                                                            \
    "int out[3]; ck_assert(evens((int[]){2, 3, 4}, 3, out) == 2);"
#define REVERSES_NONE TEST(empty, "ck_assert(!list_reverse(NULL));")

/* Its helpers allocate with no check, and it trusts every result. */
/* clang-format off */
static const char suite_tests[] =
    "#include \"life/testing.h\"\n#include <stdlib.h>\n#include <string.h>\n"
    "static char *word(void) { return strcpy(malloc(3), \"hi\"); }\n"
    "static char *kept;\n"
    REVERSES_NONE
    TEST(one, "node a = {1, NULL}; ck_assert(list_reverse(&a) == &a);")
    TEST(two, REVERSES)
    TEST(prepends, "node *h = NULL; ck_assert(list_prepend(&h, 4));"
         "ck_assert(list_prepend(&h, 5)); ck_assert(h->next->value == 4);"
         "ck_assert(h->value == 5); free(h->next); free(h);")
    TEST(loud, "char *s = shout(\"A\"); ck_assert(*s == 'A'); free(s);")
    TEST(quiet, "char *s = shout(kept = word()); ck_assert_str_eq(s, \"HI\");"
         "free(s); free(kept);")
    TEST(on_axis, "ck_assert(mirror(0, (point){0, 2, 3}).y == 2);")
    TEST(off_axis, "ck_assert(mirror(0, (point){1, 2, 3}).x == -1);")
    TEST(made, "char **all = each(1, word); ck_assert_str_eq(all[0], \"hi\");"
         "free(all[0]); free(all);")
    TEST(even, FINDS_EVENS "ck_assert(out[0] + out[1] == 6);")
    TEST(all_even, "int out; evens((int[]){8}, 1, &out); ck_assert(out == 8);")
    TEST(counts, "ck_assert(upto(1)->value == 0 && upto(2)->next);")
    "#define ADD_ALL(to) const TTest *all[] = {empty, one, two, prepends, loud,"
    " quiet, on_axis, off_axis, made, even, all_even, counts};"
    " for (int i = 0; i < 12; i++) tcase_add_test(to, all[i])\n";
/* clang-format on */

static const char suite_main[] =
    "int main(void) { TCase *edges = tcase_create(\"edges\"); ADD_ALL(edges);\n"
    "Suite *s = suite_create(\"s\"); suite_add_tcase(s, edges);\n"
    "srunner_run_all(srunner_create(s), CK_NORMAL); }\n";

static const char reference[] =
    "#include \"life.h\"\n#include <ctype.h>\n#include <stdlib.h>\n"
    "#include <string.h>\n"
    "node *list_reverse(node *head) {\n"
    "    if (!head || !head->next) return head;\n"
    "    node *rest = list_reverse(head->next);\n"
    "    head->next->next = head;\n    head->next = NULL;\n    return "
    "rest;\n}\n"
    "bool list_prepend(node **head, int value) {\n"
    "    node *fresh = malloc(sizeof *fresh);\n"
    "    if (!fresh) return false;\n"
    "    *fresh = (node){value, *head};\n    *head = fresh;\n"
    "    return true;\n}\n"
    "char *shout(const char *s) {\n"
    "    char *loud = strdup(s);\n    if (!loud) return NULL;\n"
    "    for (char *c = loud; *c; c++) *c = (char)toupper(*c);\n"
    "    return loud;\n}\n"
    "point mirror(int axis, point at) {\n"
    "    if (axis == 0) at.x = -at.x;\n    return at;\n}\n"
    "char **each(size_t n, char *(*make)(void)) {\n"
    "    char **all = calloc(n, sizeof *all);\n"
    "    for (size_t i = 0; all && i < n; i++) all[i] = make();\n"
    "    return all;\n}\n"
    "size_t evens(const int from[], size_t n, int *out) {\n"
    "    size_t count = 0;\n    for (size_t i = 0; i < n; i++)\n"
    "        if (from[i] % 2 == 0) out[count++] = from[i];\n"
    "    return count;\n}\n"
    "node *upto(int n) {\n    static node all[9];\n"
    "    for (int i = 0; i < n; i++) all[i] = (node){i, i ? &all[i - 1] : 0};\n"
    "    return &all[n - 1];\n}\n";

static void write_joined(const char *name, const char *first,
                         const char *second) {
    text joined = {0};
    text_addf(&joined, "%s%s", first, second);
    scratch_file(name, joined.chars);
    text_free(&joined);
}

#define OWN_TESTS "kit/exercises/tests/11_added_test.c"
#define ONLY(test, name)                                                       \
    "#include \"life/testing.h\"\n" test                                       \
    "void add_my_tests(TCase *to) { tcase_add_test(to, " #name "); }\n"

static void add_step(void) {
    make_kit_copy();
    scratch_file("declarations", declarations);
    /* With its old time, the header does not have the grader built again. */
    assert_status(in_kit("h=include/life/steps.h; sed -i '$d' $h && "
                         "cat ../declarations >> $h && touch -r Makefile $h"),
                  0);
    write_joined("kit/tests/11_added_test.c", suite_tests, suite_main);
    scratch_file("kit/solutions/11_added.c", reference);
    scratch_file("kit/exercises/11_added.c", reference);
    scratch_file("kit/harness/course/stubs/tests/11_added_test.c",
                 ONLY(REVERSES_NONE, empty));
}

static const char *grade(void) {
    return in_kit("make grade STEP=11 %s", rubric_with_slip("off").chars)
        .output;
}

#define TWO_BLOCKS(on_failure)                                                 \
    "s/char .loud = strdup(s);/char *t = malloc(1); if (!t) return NULL;\\n"   \
    "& if (!loud) {" on_failure " return NULL; } free(t);/"

static const struct {
    const char *edit;
    const char *told; /* by `make test`; NULL for a right answer */
    const char *graded;
} answers[] = {
    {"", NULL, "Total: 9 of 10"},
    {TWO_BLOCKS("free(t);"), NULL, "Total: 9 of 10"},
    {"s/(!loud) return NULL/(!loud) abort()/", NULL, "Total: 9 of 10"},
    {"/(!fresh)/d", "list_prepend(...), with allocation number 1 made to fail",
     "memory        0 of 2"},
    {"s/all && //", "11_added.c:31", "memory        0 of 2"},
    {TWO_BLOCKS(""), "allocated: exercises/11_added.c:20",
     "wrong when an allocation fails: 50%"},
    {"s/(!fresh) return false/(!fresh) return true/", "made to fail",
     "made to fail"},
    {"s/(!fresh) return false/(!fresh) exit(1)/", "made to fail",
     "memory        0 of 2"},
    {"s/(!head || !head->next)/(1)/", "two",
     "list_reverse: 2 of 3 counted tests pass; a trivial answer gets 2.\n"
     "  Share: 0%"},
    {"/toupper/d", "quiet",
     "shout: 1 of 2 counted tests pass; a trivial answer gets 1.\n  Share: 0%"},
    {"/axis == 0/d", "off axis",
     "mirror: 1 of 2 counted tests pass; a trivial answer gets 1.\n"
     "  Share: 0%"},
    {"s/if (from.i. % 2 == 0)//", "even",
     "evens: 1 of 2 counted tests pass; a trivial answer gets 1.\n  Share: 0%"},
};

/* The tutor runs as in a student edition. */
START_TEST(answers_get_their_due) {
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        const char *const told = answers[i].told;
        assert_status(
            in_kit("sed '%s' solutions/11_added.c > exercises/11_added.c",
                   answers[i].edit),
            0);
        assert_contains(grade(), answers[i].graded);
        const shell_result tutor = in_kit("mv solutions ..; make test STEP=11");
        assert_status(tutor, told == NULL ? 0 : 2);
        assert_contains(tutor.output, told == NULL ? "done" : told);
        assert_status(in_kit("mv ../solutions ."), 0);
    }
}
END_TEST

START_TEST(own_tests_earn_only_by_catching_something) {
    static const char *const idle[] = {
        ONLY(TEST(mine, "ck_assert(1);"), mine),
        ONLY(TEST(mine, "node a = {1, NULL}; list_reverse(&a);"), mine),
        ONLY(REVERSES_NONE, empty) "/* a change */"};
    for (size_t i = 0; i < COUNT_OF(idle); i++) {
        scratch_file(OWN_TESTS, idle[i]);
        assert_contains(grade(), "Total: 9 of 10");
    }
    scratch_file(OWN_TESTS, ONLY(TEST(mine, REVERSES), mine));
    assert_contains(grade(), "Total: 9.");
    const char *const add_all = "void add_my_tests(TCase *to) { ADD_ALL(to); }";
    write_joined(OWN_TESTS, suite_tests, add_all);
    assert_contains(grade(), "Total: 10 of 10");

    /* Now the starter leaves nothing to catch. */
    write_joined("kit/harness/course/stubs/tests/11_added_test.c", suite_tests,
                 add_all);
    write_joined(OWN_TESTS, suite_tests,
                 path_of("%s /* more */", add_all).chars);
    assert_contains(grade(), "Total: 9 of 10");
    scratch_file(OWN_TESTS, ONLY(TEST(mine, REVERSES), mine));
    assert_contains(grade(), "Total: 9.");
}
END_TEST

#define NEIGHBORS "cell_list out = {0}; neighbors((posn){1, 1}, &out);"

static const struct {
    const char *stem, *test, *told;
} presuming[] = {
    {"00_neighbors",
     NEIGHBORS "ck_assert(out.items[0].x == 0 && out.items[1].y == 1);"
               "cell_list_free(&out);",
     "another order"},
    {"00_neighbors",
     NEIGHBORS "ck_assert(out.capacity < 99); cell_list_free(&out);",
     "more room"},
    {"00_neighbors",
     NEIGHBORS "ck_assert(out.length == 9); cell_list_free(&out);",
     "Your code passes"},
    {"03_frequencies",
     "posn c[] = {{1, 2}, {1, 2}}; cell_list w = {c, 2, 2}; pair_list out = "
     "{0};frequencies(cells_as_slice(&w), &out);"
     "ck_assert(out.items[0].value == c); pair_list_free(&out);",
     "equal items"},
    {"11_added", FINDS_EVENS "ck_assert(out[0] == 2);", "another order"},
    {"11_added", "ck_assert(upto(3)->value == 2);", "links its results"},
};

START_TEST(with_no_solutions_a_test_that_asks_too_much_is_named) {
    assert_status(
        in_kit("cp -R solutions/*.c solutions/tests exercises; rm -r solutions;"
               "for n in 00 03 08; do make my-tests STEP=$n || exit; done"),
        0);
    for (size_t i = 0; i < COUNT_OF(presuming); i++) {
        scratch_file(
            path_of("kit/exercises/tests/%s_test.c", presuming[i].stem).chars,
            path_of(ONLY(TEST(asks_too_much, "%s"), asks_too_much),
                    presuming[i].test)
                .chars);
        const shell_result run =
            in_kit("make my-tests STEP=%s | tr '\\n' ' '", presuming[i].stem);
        assert_contains(run.output, "reject a right answer");
        assert_contains(run.output, "asks too much");
        assert_contains(run.output, presuming[i].told);
    }
}
END_TEST

START_TEST(right_but_slow_code_is_told_what_it_passes) {
    const char *const said =
        in_kit("cp solutions/mistakes/09*/quadratic.c "
               "exercises/09_hashed_generation.c; echo 'examples = 10' > r; "
               "make grade STEP=09 RUBRIC=r")
            .output;
    assert_contains(said, "4 of 4 tests get the right answer, but it fails on");
    assert_contains(said, "Total: 0 of 10");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, add_step, NULL);
    tcase_add_test(tests, answers_get_their_due);
    tcase_add_test(tests, own_tests_earn_only_by_catching_something);
    tcase_add_test(tests, with_no_solutions_a_test_that_asks_too_much_is_named);
    tcase_add_test(tests, right_but_slow_code_is_told_what_it_passes);
}
