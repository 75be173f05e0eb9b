/* The C that the handouts of the main course show. Each ```c block is either a
 * typedef, quoted from a header, or code that can stand in a file of tests. */
#include "kit/kit.h"

#include "course/steps.h"

#define BLOCK_START "```c\n"
#define TEST_START "START_TEST("

static void read_blocks(const char *document, string_list *blocks) {
    text contents = {0};
    string_list lines = {0};
    ck_assert_msg(file_read_lines(document, &lines), "%s", document);
    /* make dist compiles the parts that are folded away. */
    for (size_t i = 0;
         i < lines.length && !starts_with(lines.items[i], "<details"); i++) {
        text_addf(&contents, "%s\n", lines.items[i]);
    }
    for (const char *at = text_string(&contents);
         (at = strstr(at, BLOCK_START)) != NULL;) {
        at += strlen(BLOCK_START);
        const char *const end = strstr(at, "```");
        ck_assert_ptr_nonnull(end);
        strings_addf(blocks, "%.*s", (int)(end - at), at);
    }
    strings_free(&lines);
    text_free(&contents);
}

/* Returns the last step of the main course, which can call all the others. */
static course_step read_course_blocks(string_list *blocks) {
    read_blocks("handouts/introduction.md", blocks);
    read_blocks("handouts/c.md", blocks);
    read_blocks("handouts/testing.md", blocks);
    course all;
    text error = {0};
    ck_assert_msg(course_load(&all, &error), "%s", text_string(&error));
    course_step last = {0};
    for (size_t i = 0; i < all.length; i++) {
        if (!all.steps[i].optional) {
            last = all.steps[i];
            read_blocks(PATH("handouts/%s.md", last.stem), blocks);
        }
    }
    return last;
}

KIT_TEST(the_types_are_quoted_as_the_headers_have_them) {
    const char *const headers =
        shell("cat include/life/*.h | tr -d '\\r'").output;
    string_list blocks = {0};
    read_course_blocks(&blocks);
    size_t quoted = 0;
    for (size_t i = 0; i < blocks.length; i++) {
        if (starts_with(blocks.items[i], "typedef")) {
            assert_contains(headers, blocks.items[i]);
            quoted++;
        }
    }
    ck_assert_uint_gt(quoted, 0);
    strings_free(&blocks);
}

KIT_TEST(the_code_compiles_cleanly_and_its_tests_pass) {
    string_list blocks = {0};
    const course_step last = read_course_blocks(&blocks);
    text file = {0};
    text calls = {0};
    text_add(&file, "#include \"life/testing.h\"\n");
    for (size_t i = 0; i < blocks.length; i++) {
        text_add(&file, starts_with(blocks.items[i], "typedef")
                            ? ""
                            : blocks.items[i]);
    }
    for (const char *at = text_string(&file);
         (at = strstr(at, TEST_START)) != NULL;) {
        at += strlen(TEST_START);
        text_addf(&calls, "tcase_add_test(tests, %.*s);\n",
                  (int)strcspn(at, ")"), at);
    }
    ck_assert_uint_gt(calls.length, 0);
    text_addf(&file, "void add_my_tests(TCase *tests) {\n%s}\n", calls.chars);
    scratch_file(step_own_tests(&last, ".").chars, file.chars);
    ck_assert(file_copy(step_source(&last, "solutions").chars,
                        step_source(&last, scratch_folder()).chars));

    const shell_result ran =
        shell("make my-tests STEP=%s FROM=%s", last.stem, scratch_folder());
    assert_status(ran, 0);
    assert_lacks(ran.output, "arning");
    text_free(&calls);
    text_free(&file);
    strings_free(&blocks);
}
