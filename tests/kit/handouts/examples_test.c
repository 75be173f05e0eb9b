/* The commands that README.md and the handouts show, and their output. */
#include "console.h"

#include <ctype.h>

KIT_TEST(example_output_is_what_the_programs_print) {
    make_kit_copy();
    string_list documents = split_words("README.md");
    folder_list_deep("handouts", ".md", &documents);
    size_t wrong = 0;
    for (size_t i = 0; i < documents.length; i++) {
        if (strcmp(documents.items[i], WITHOUT_PAGE) != 0) {
            wrong += count_wrong_examples(documents.items[i]);
        }
    }
    strings_free(&documents);
    ck_assert_msg(wrong == 0, "%zu examples are wrong; see above", wrong);
}

KIT_TEST(only_a_gap_excuses_a_difference) {
    ck_assert(output_matches("a\nb\n", "a  \nb\nmake: *** [test] Error 1\n"));
    ck_assert(output_matches("a\n[...]\nd [...] s\n", "a\nb\nc\nd 0.3 s\n"));
    ck_assert(output_matches("", ""));
    ck_assert(!output_matches("a\n", "a\nb\n"));
    ck_assert(!output_matches("a\nb\n", "a\n"));
    ck_assert(!output_matches("a\n...\n", "a\n.O.\n"));
    ck_assert(!output_matches("a[...]c\n", "ab\nc\n"));
}

/* Checks the lower-case words that follow "make" at the start of `typed`,
 * but for the names of files. */
static void check_goals(const char *document, const char *typed,
                        const char *rules) {
    const short_string rest =
        string_of("%.*s", (int)strcspn(typed, "`#|&;>"), typed);
    string_list words = split_words(rest.chars);
    for (size_t i = 1; i < words.length; i++) {
        const char *const word = words.items[i];
        if (islower((unsigned char)word[0]) && strpbrk(word, ".=\"'") == NULL) {
            ck_assert_msg(strstr(rules, STRING("\n%s:", word)) != NULL,
                          "%s: there is no `make %s`", document, word);
        }
    }
    strings_free(&words);
}

static void check_document_goals(const char *document, const char *rules) {
    string_list lines = {0};
    ck_assert(file_read_lines(document, &lines));
    bool in_script = false;
    for (size_t i = 0; i < lines.length; i++) {
        const char *const line = lines.items[i];
        if (starts_with(line, "```")) {
            in_script = strcmp(line, "```sh") == 0;
        } else if (starts_with(line, in_script ? "make " : "$ make ")) {
            check_goals(document, strstr(line, "make "), rules);
        }
        for (const char *at = line; (at = strstr(at, "`make ")) != NULL;) {
            check_goals(document, ++at, rules);
        }
    }
    strings_free(&lines);
}

KIT_TEST(every_make_goal_that_is_named_exists) {
    const char *const rules = shell("make -pq help").output;
    string_list documents = split_words("README.md");
    folder_list_deep("handouts", ".md", &documents);
    for (size_t i = 0; i < documents.length; i++) {
        check_document_goals(documents.items[i], rules);
    }
    strings_free(&documents);
}
