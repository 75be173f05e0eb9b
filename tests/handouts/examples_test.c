/* The commands that README.md and the handouts show, and their output.
 *
 * Each "$ " line of a ```console block is run in a copy of the kit, where every
 * page starts from the untouched stubs. The lines below it must be what it
 * prints. "[...]" stands for any text in a line or, alone, for any lines.
 * A line "<!-- setup: COMMAND -->" is run too, and must succeed. */
#include "kit/kit.h"

#include "course/course.h"
#include "handouts/page.h"

#include <ctype.h>
#include <stdio.h>

#define GAP "[...]"
#define SETUP_START "<!-- setup: "
#define SETUP_END " -->"

static bool line_matches(const char *wanted, const char *line) {
    if (starts_with(wanted, GAP)) {
        return line_matches(wanted + strlen(GAP), line) ||
               (*line != '\0' && line_matches(wanted, line + 1));
    }
    if (*wanted == '\0') {
        return line[strspn(line, " ")] == '\0';
    }
    return *wanted == *line && line_matches(wanted + 1, line + 1);
}

/* Both lists end with NULL. */
static bool lines_match(char *const *wanted, char *const *lines) {
    if (*lines != NULL && starts_with(*lines, "make: *** ")) {
        return lines_match(wanted, lines + 1);
    }
    if (*wanted == NULL) {
        return *lines == NULL;
    }
    if (strcmp(*wanted, GAP) == 0) {
        return lines_match(wanted + 1, lines) ||
               (*lines != NULL && lines_match(wanted, lines + 1));
    }
    return *lines != NULL && line_matches(*wanted, *lines) &&
           lines_match(wanted + 1, lines + 1);
}

static bool output_matches(const char *wanted, const char *output) {
    string_list expected = {0};
    string_list actual = {0};
    strings_add_lines(&expected, wanted);
    strings_add_lines(&actual, output);
    /* An empty list has no array, and so no final NULL, until it has items. */
    strings_add(&expected, "the end");
    strings_add(&actual, "the end");
    const bool same = lines_match(expected.items, actual.items);
    strings_free(&actual);
    strings_free(&expected);
    return same;
}

static shell_result run_in_copy(const char *line) {
    return shell("cd %s/kit || exit; %s", scratch_folder(), line);
}

/* Runs the command at lines[0], and returns whether it prints what follows. */
static bool example_holds(const char *document, char *const *lines) {
    text wanted = {0};
    for (char *const *at = lines + 1;
         *at != NULL && !starts_with(*at, "$ ") && !starts_with(*at, "```");
         at++) {
        text_addf(&wanted, "%s\n", *at);
    }
    const shell_result ran = run_in_copy(lines[0] + strlen("$ "));
    const bool holds = output_matches(text_string(&wanted), ran.output);
    if (!holds) {
        printf("%s shows\n%s\n%s\nbut that prints\n%.4000s\n", document,
               lines[0], text_string(&wanted), ran.output);
        fflush(stdout);
    }
    text_free(&wanted);
    return holds;
}

static size_t count_wrong_examples(const char *document) {
    assert_status(run_in_copy("rm -rf exercises .backups build/hints && "
                              "cp -R " STUBS_FOLDER " exercises"),
                  0);
    string_list lines = {0};
    ck_assert(file_read_lines(document, &lines));
    size_t wrong = 0;
    bool in_console = false;
    for (size_t i = 0; i < lines.length; i++) {
        char *const line = lines.items[i];
        if (starts_with(line, "```")) {
            in_console = strcmp(line, "```console") == 0;
        } else if (in_console && starts_with(line, "$ ")) {
            wrong += !example_holds(document, &lines.items[i]);
        } else if (starts_with(line, SETUP_START)) {
            ck_assert_msg(ends_with(line, SETUP_END), "%s: %s", document, line);
            line[strlen(line) - strlen(SETUP_END)] = '\0';
            assert_status(run_in_copy(line + strlen(SETUP_START)), 0);
        }
    }
    strings_free(&lines);
    return wrong;
}

START_TEST(example_output_is_what_the_programs_print) {
    make_kit_copy();
    string_list documents = {0};
    list_documents(&documents);
    size_t wrong = 0;
    for (size_t i = 0; i < documents.length; i++) {
        wrong += count_wrong_examples(documents.items[i]);
    }
    strings_free(&documents);
    ck_assert_msg(wrong == 0, "%zu examples are wrong; see above", wrong);
}
END_TEST

START_TEST(only_a_gap_excuses_a_difference) {
    ck_assert(output_matches("a\nb\n", "a  \nb\nmake: *** [test] Error 1\n"));
    ck_assert(output_matches("a\n[...]\nd [...] s\n", "a\nb\nc\nd 0.3 s\n"));
    ck_assert(output_matches("", ""));
    ck_assert(!output_matches("a\n", "a\nb\n"));
    ck_assert(!output_matches("a\nb\n", "a\n"));
    ck_assert(!output_matches("a\n...\n", "a\n.O.\n"));
    ck_assert(!output_matches("a[...]c\n", "ab\nc\n"));
}
END_TEST

/* Checks the lower-case words that follow "make" at the start of `command`. */
static void check_goals(const char *document, const char *command,
                        const char *rules) {
    const path rest = path_of("%.*s", (int)strcspn(command, "`#|&;>"), command);
    string_list words = {0};
    strings_add_words(&words, rest.chars);
    for (size_t i = 1; i < words.length; i++) {
        const char *const word = words.items[i];
        if (islower((unsigned char)word[0]) && strpbrk(word, "=\"'") == NULL) {
            ck_assert_msg(strstr(rules, path_of("\n%s:", word).chars) != NULL,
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

START_TEST(every_make_goal_that_is_named_exists) {
    const char *const rules = shell("make -pq help").output;
    string_list documents = {0};
    list_documents(&documents);
    for (size_t i = 0; i < documents.length; i++) {
        check_document_goals(documents.items[i], rules);
    }
    strings_free(&documents);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, example_output_is_what_the_programs_print);
    tcase_add_test(tests, only_a_gap_excuses_a_difference);
    tcase_add_test(tests, every_make_goal_that_is_named_exists);
}
