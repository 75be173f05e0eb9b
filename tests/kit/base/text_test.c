#include "kit/kit.h"

#include "base/base.h"

#include <stdlib.h>

typedef struct {
    const char *chars;
    size_t length;
} bytes;
#define BYTES(literal)                                                         \
    { literal, sizeof(literal) - 1 }

static const bytes saved_and_plain[][2] = {
    {BYTES(""), BYTES("")},
    {BYTES("x\r\ny\rz\n\r"), BYTES("x\ny\nz\n\n")},
    {BYTES(BYTE_ORDER_MARK "x"), BYTES("x")},
    {BYTES("\xff\xfe"), BYTES("")},
    {BYTES("\xff\xfe\xe9\0\r\0\n\0"), BYTES("é\n")},
    {BYTES("\xfe\xff\0\xe9\0\r\0\n"), BYTES("é\n")},
    {BYTES("\xff\xfe\0\0x\0\0\0"), BYTES("x")},
    {BYTES("\0\0\xfe\xff\0\0\0x"), BYTES("x")},
    {BYTES("\xff\xfe\x3d\xd8\x01\xde"), BYTES("\xf0\x9f\x98\x81")},
    /* Half a pair, and half a character, cost no more than themselves. */
    {BYTES("\xff\xfe\x3d\xd8x\0y"), BYTES("?x?")},
    /* Without a mark nothing is decoded. */
    {BYTES("puts(\"caf\xe9 \x80\");\r\n"), BYTES("puts(\"caf\xe9 \x80\");\n")},
    {BYTES("x\0y\0"), BYTES("x\0y\0")},
};

KIT_LOOP_TEST(a_file_is_made_plain, COUNT_OF(saved_and_plain)) {
    const bytes saved = saved_and_plain[_i][0];
    const bytes plain = saved_and_plain[_i][1];
    text contents = {0};
    const path file = path_of("%s/saved", scratch_folder());
    ck_assert(file_write(file.chars, saved.chars, saved.length));
    ck_assert(text_file_read(file.chars, &contents));
    ck_assert_uint_eq(contents.length, plain.length);
    ck_assert_mem_eq(text_string(&contents), plain.chars, plain.length + 1);
    text_free(&contents);
}

KIT_TEST(a_long_file_is_decoded_to_its_end) {
    text contents = {0};
    text wanted = {0};
    text_add(&contents, "\xff\xfe");
    for (int i = 0; i < 10000; i++) {
        text_add(&contents, "\xac\x20");
        text_add(&wanted, "€");
    }
    make_plain(&contents);
    ck_assert(strcmp(contents.chars, wanted.chars) == 0);
    text_free(&wanted);
    text_free(&contents);
}

KIT_TEST(a_string_that_is_too_long_shows_the_cut_between_characters) {
    const short_string cut = string_of("%4090s%s", "", "€€€");
    ck_assert_str_eq(cut.chars + 4089, "  ...");
    ck_assert_str_eq(STRING("%4092s€", "") + 4092, "€");
}

static const char *const legacy[][3] = {
    {"Zoë", "WINDOWS-1252", "Zoë"},
    {"Zo\xeb \x80", "WINDOWS-1252", "Zoë €"},
    {"Zo\x89", "CP437", "Zoë"},
    {"Zo\xeb", "no such encoding", "Zo?"},
};

KIT_LOOP_TEST(what_is_not_utf8_is_read_in_the_legacy_encoding,
              COUNT_OF(legacy)) {
    text decoded = {0};
    add_as_utf8(&decoded, legacy[_i][0], legacy[_i][1]);
    ck_assert_str_eq(text_string(&decoded), legacy[_i][2]);
    text_free(&decoded);
}

#define AWKWARD "<a href='x'>\"Zoë\" &amp; ]]></a>& $(b) `c` \\ * #"

KIT_TEST(a_parser_reads_back_markup_from_an_element_and_an_attribute) {
    const short_string safe = markup_of(AWKWARD);
    const path file =
        scratch_file("a.xml", STRING("<a b='%s' c=\"%s\">%s</a>", safe.chars,
                                     safe.chars, safe.chars));
    ck_assert_str_eq(
        shell("xmllint --xpath 'concat(/a/@b, /a/@c, /a)' %s", file.chars)
            .output,
        AWKWARD AWKWARD AWKWARD "\n");
}

KIT_TEST(a_shell_reads_back_a_word_that_is_quoted_only_if_need_be) {
    const shell_result ran =
        shell("printf '[%%s]' %s %s %s", shell_quoted(AWKWARD "\t\n").chars,
              shell_quoted("").chars, shell_quoted("~").chars);
    ck_assert_str_eq(ran.output, "[" AWKWARD "\t\n][][~]");
    ck_assert(strcmp(shell_quoted("../my_v1.2").chars, "../my_v1.2") == 0);
}

KIT_TEST(the_first_word_of_an_option_counts_and_an_empty_one_is_none) {
    string_list argv = split_words("test OUTER=~a OUT=~/a=b OUT=c STEP=");
    setenv("HOME", "/home", true);
    ck_assert(strcmp(option_path(argv.items, "OUT", "").chars, "/home/a=b") ==
              0);
    ck_assert(strcmp(option_path(argv.items, "OUTER", "").chars, "~a") == 0);
    ck_assert_str_eq(option(argv.items, "STEP", "all"), "all");
    ck_assert_ptr_null(option(argv.items, "SEED", NULL));
    strings_free(&argv);
}
