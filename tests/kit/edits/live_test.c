/* What of a file can run, and how an edit of that goes back into the file. */
#include "c/live.h"
#include "kit/edits/samples.h"
#include "kit/kit.h"

#define SCALE(body) "int scale(int n, int by) {" body "}\n"

static live_code live_of(const char *code, const char *messages) {
    string_list functions = {0};
    strings_add(&functions, "scale");
    text source = text_of(code);
    const live_code live =
        live_read(&source, shop_header, &functions, messages);
    text_free(&source);
    strings_free(&functions);
    return live;
}

/* Each has a 7 that must be kept and a 9 that must go. */
static const struct {
    const char *code, *messages;
} files[] = {
    {"int a(void) { return 7; } int b(void) { return 9; }" SCALE("return a();"),
     ""},
    {"#define A 7\n#define B 9\nenum { C = A };" SCALE("return C;"), ""},
    {"int n = 9, *count;" SCALE("basket b; return b.count + n + 7;"), ""},
    {"int a(void) { return 9; }" SCALE("if (0) { a(); } return 7;"), ""},
    {SCALE("if (0) n = 1; else n = 7; return n; /* 9 */"), ""},
    {"int twice(void) { return 7; } int b = 9;\n\n" SCALE("\nreturn twcie();"),
     "a.c:4:8: error: implicit declaration"},
    {"int b = 9;\nint main(void) {\nreturn 7 }\n" SCALE("return 1;"),
     "a.c:3:9: error: expected ';'"},
    {"int scale(int n, int by) { return 7;\nint b(void) { return 9; }\n"
     "int c(void) {\nreturn 1; }",
     "a.c:4:1: error: expected '}'"},
};

KIT_LOOP_TEST(only_what_is_needed_is_kept, COUNT_OF(files)) {
    live_code live = live_of(files[_i].code, files[_i].messages);
    assert_contains(live.code.chars, "7");
    assert_lacks(live.code.chars, "9");
    live_free(&live);
}

static const struct {
    const char *old, *new, *source;
    unsigned line;
} changes[] = {
    {"+", "-", "  n++; // more\n  return n /* and */\n    - by;\n", 5},
    {"  n++;\n", "", "{\n  return n /* and */\n", 3},
};

KIT_LOOP_TEST(an_edit_goes_back_to_the_authors_own_text, COUNT_OF(changes)) {
    live_code live =
        live_of("int idle;\n" SCALE(
                    "\n  n++; // more\n  return n /* and */\n    + by;\n"),
                "");
    const char *const chars = live.code.chars;
    ck_assert_str_eq(chars, SCALE("\n  n++;\n  return n + by;\n"));
    const char *const old = changes[_i].old;
    const size_t offset =
        (size_t)((old[1] ? strstr(chars, old) : strrchr(chars, *old)) - chars);
    edit change = {.line = line_number_at(chars, offset),
                   .splice_count = 1,
                   .splices = {{offset, strlen(old)}}};
    SET_STRING(change.splices[0].replacement, changes[_i].new);
    const edit moved = live_edit_in_source(&live, &change);
    text after = edit_apply(&live.source, &moved);
    assert_contains(after.chars, changes[_i].source);
    ck_assert_uint_eq(moved.line, changes[_i].line);
    text_free(&after);
    live_free(&live);
}

KIT_TEST(words_count_only_if_they_run) {
    text before = text_of(SCALE("return 0; n = n + by + 1;"));
    text after = text_of(SCALE("return n * by; n = n + by + 1;"));
    ck_assert_uint_eq(words_written(&before, &after), 3);
    ck_assert_uint_eq(words_that_run(&after, shop_header), 4);
    text_free(&before);
    text_free(&after);
}
