/* The sanitizers do much of the checking here. */
#include "kit/kit.h"

#include "kit/edits/samples.h"
#include "repair/batch.h"
#include "repair/proposals.h"

static const char sample[] =
    "#include <stdlib.h>\n#define TOP 'a'\n"
    "typedef struct link { struct link *next; int (*rank)(int); } link;\n"
    "int scale(int n, int by) {\n"
    "    basket b = {.count = 0};\n"
    "    char *s = malloc(sizeof(link) * 2);\n"
    "    for (int i = 0; i < n; i++) { if (!basket_add(&b, i)) break; }\n"
    "    switch (by) { case 1: s[0] = TOP; default: free(s); }\n"
    "    return n ? (int)b.count : \"x\"[0];\n"
    "}\n";

static const char messages[] =
    "a.c:7:3: error: x\nfix-it:\"a.c\":{7:3-7:5}:\"\\n\\\"\"\na.c:1:1: note: "
    "x\n"
    "fix-it:\"a.c\":{9:1-2:1}:\"\"\na.c:1:1: note: x\n"
    "fix-it:\"a.c\":{99999999999999999999:1-1:900}:\"\\";

static void assert_sound(const text *source, edit_list found) {
    const unsigned lines = line_number_at(text_string(source), source->length);
    size_t sound = 0;
    for (size_t i = 0; i < found.length; i++) {
        const edit *const change = &found.items[i];
        bool is_in_order = change->splice_count > 0;
        size_t end = 0;
        for (size_t j = 0; j < change->splice_count; j++) {
            is_in_order &= change->splices[j].offset >= end;
            end = change->splices[j].offset + change->splices[j].length;
        }
        sound += is_in_order && end <= source->length && change->line >= 1 &&
                 change->line <= lines;
    }
    ck_assert_uint_eq(sound, found.length);
    edits_free(&found);
}

static void try_everything(const text *source) {
    assert_sound(source, edits_find(source, shop_header, ""));
    assert_sound(source, edits_find(source, shop_header, messages));
    const text *const small =
        kept_text("int f(link *a) { return a->next != 0; }");
    assert_sound(small, edits_find(small, text_string(source), ""));

    string_list exported = split_words("scale");
    batch all = {shop_header, &exported, source, .most_misread = INT32_MAX};
    batch_add(&all, source);
    kept(batch_source(&all));
    ck_assert_uint_eq(batch_drop_failed(&all, messages), 0);
    batch_free(&all);
    strings_free(&exported);
}

KIT_LOOP_TEST(damaged_code_gives_sound_edits, 4) {
    uint64_t state = (uint64_t)_i;
    text source = {0};
    for (size_t at = 0; at < sizeof sample - 1; at++) {
        const size_t roll = random_next(&state) % (20 + 40 * (size_t)_i);
        const char byte = (char)random_next(&state);
        const size_t elsewhere = random_next(&state) % (sizeof sample - 8);
        at += roll == 0 && at + 9 < sizeof sample ? 7 : 0;
        text_add_bytes(&source, &byte, roll == 1);
        text_add_bytes(&source, sample + elsewhere, roll == 2 ? 7 : 0);
        text_add_bytes(&source, sample + at, 1);
    }
    try_everything(kept(source));
}

KIT_LOOP_TEST(code_that_is_cut_short_gives_sound_edits, sizeof sample / 61) {
    try_everything(kept_text(STRING("%.*s", 61 * _i, sample)));
}

static const char *const repeated[] = {
    "(",      "{",    "!",     "n = ", "if (n) ", "struct a {",
    "int (*", "n ? ", "#if\n", "'",    "\\"};

KIT_LOOP_TEST(deep_nesting_is_bounded, COUNT_OF(repeated)) {
    text source = text_of("int scale(int n, int by) { ");
    for (int i = 0; i < 125; i++) {
        text_add(&source, repeated[_i]);
    }
    try_everything(kept(source));
}

KIT_TEST(a_huge_source_and_messages_without_a_line_give_no_edits) {
    ck_assert_uint_eq(edits_find(kept_text(sample), "", "ld: error: x").length,
                      0);
    text source = {0};
    while (source.length <= EDITS_MOST_BYTES) {
        text_add(&source, sample);
    }
    ck_assert_uint_eq(edits_find(kept(source), shop_header, "").length, 0);
}
