/* What of a file can run, and how an edit of that goes back into the file. */
#include "base/random.h"
#include "c/live.h"
#include "kit/edits/samples.h"
#include "kit/kit.h"
#include "repair/patch.h"

#define SCALE(body) "int scale(int n, int by) {" body "}\n"

static live_code live_of(const char *code, const char *messages) {
    static char scale[] = "scale";
    const string_list functions = {(char *[]){scale, NULL}, 1};
    return live_read(kept_text(code), shop_header, &functions, messages);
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
    const patch made = {
        {{{offset, offset + strlen(old)}, changes[_i].new, .anchor = offset}},
        1};
    const patch moved = patch_in_source(&made, &live);
    assert_contains(kept(patch_apply(&moved, &live.source))->chars,
                    changes[_i].source);
    ck_assert_uint_eq(line_number_at(live.source.chars, moved.items->anchor),
                      changes[_i].line);
    live_free(&live);
}

KIT_TEST(words_count_only_if_they_run) {
    const text *const after =
        kept_text(SCALE("return n * by; n = n + by + 1;"));
    ck_assert_uint_eq(
        words_written(SCALE("return 0; n = n + by + 1;"), after->chars), 3);
    ck_assert_uint_eq(words_that_run(after, shop_header), 4);
}

/* Each change is made both to the text and through a patch. */
KIT_LOOP_TEST(a_patch_gives_what_its_changes_give_in_turn, 40) {
    uint64_t seed = (uint64_t)_i;
    const text *const base = kept_text("abcdefghijklmnopqrstuvwxyz");
    string_list strings = {0};
    short_string wanted = string_of("%s", base->chars);
    patch all = {0};
    for (int round = 0; round < 8; round++) {
        const size_t length = strlen(wanted.chars);
        const size_t start = random_next(&seed) % (length + 1);
        const size_t end =
            start + random_next(&seed) % (length - start + 1) % 5;
        const change next = {
            {start, end}, &"XYZ"[random_next(&seed) % 4], .anchor = start};
        ck_assert(patch_add(&all, &strings, &next, 1));
        wanted = string_of("%.*s%s%s", (int)start, wanted.chars,
                           next.replacement, wanted.chars + end);
        ck_assert_str_eq(text_string(kept(patch_apply(&all, base))),
                         wanted.chars);
    }
    strings_free(&strings);
}
