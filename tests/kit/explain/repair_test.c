/* The words around the line that the search names. */
#include "explain/explanation.h"
#include "kit/kit.h"

#define SOURCE                                                                 \
    "static bool is_odd(int n) {\n"                                            \
    "    return n % 2 == 0 && is_odd(n);\n"                                    \
    "}\n"                                                                      \
    "int count(int n) {\n"                                                     \
    "    n += is_odd(n);\n"                                                    \
    "    return n;\n"                                                          \
    "}\n"

static path words_on(unsigned line, const char *after) {
    repair found = {.extent = REPAIR_BY_FAULTS};
    shown_edit one = {.place = {"a.c", line}, .before = "  n++;\n"};
    text words = {0};
    SET_STRING(one.after, after);
    repair_add(&found, &one);
    add_repair_places(&words, &found, "exercises");
    add_repair_caveat(&words, &found, SOURCE);
    const short_string all = string_of("%s", text_string(&words));
    text_free(&words);
    return all;
}

KIT_TEST(a_line_that_stays_as_it_is_is_not_said_to_need_a_change) {
    assert_contains(words_on(6, "  n--;\n").chars,
                    "A change to exercises/a.c:6 alone");
    assert_contains(words_on(6, "  if (n) n++;\n").chars, "A change to");
    assert_contains(words_on(6, "  n++;\n  break;\n").chars,
                    "A new line after exercises/a.c:6");
    assert_contains(words_on(6, "  n = 0;\n  n++;\n").chars,
                    "A new line before exercises/a.c:6");
}

KIT_TEST(nor_is_it_among_several) {
    repair found = {.extent = REPAIR_BY_FAULTS};
    text words = {0};
    repair_add(&found, &(shown_edit){.place = {"a.c", 2}, .before = "n++;\n"});
    repair_add(&found, &(shown_edit){.place = {"a.c", 5},
                                     .before = "n++;\n",
                                     .after = "n++;\nbreak;\n"});
    add_repair_places(&words, &found, "exercises");
    assert_contains(words.chars, "to exercises/a.c:2 and after line 5 make");
    text_free(&words);
}

KIT_TEST(a_helper_that_the_line_calls_is_not_cleared) {
    assert_contains(words_on(5, "").chars, "look in is_odd,");
    assert_lacks(words_on(6, "").chars, "look in");
    assert_lacks(words_on(2, "").chars, "look in");
}
