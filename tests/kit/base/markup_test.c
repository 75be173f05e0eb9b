#include "kit/kit.h"

#include "base/markup.h"

KIT_TEST(a_parser_reads_back_the_string_from_an_element_and_an_attribute) {
    const char *const string = "<a href='x'>\"Zoë\" &amp; ]]></a>&";
    text escaped = {0};
    text_add_markup(&escaped, string);
    const path file = scratch_file(
        "a.xml", string_of("<a b='%s' c=\"%s\">%s</a>", escaped.chars,
                           escaped.chars, escaped.chars)
                     .chars);
    const short_string wanted = string_of("%s%s%s\n", string, string, string);
    const shell_result ran =
        shell("xmllint --xpath 'concat(/a/@b, /a/@c, /a)' %s", file.chars);
    ck_assert_str_eq(ran.output, wanted.chars);
    text_free(&escaped);
}
