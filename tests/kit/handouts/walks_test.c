/* The walks in solutions/walks/, and how `make solution` offers them. */
#include "kit/kit.h"

#include "course/mistakes.h"

#include <ctype.h>

#define WALKS_FOLDER SOLUTIONS_FOLDER "/walks"
#define QUESTION_HEADING "## To think about"

static course all;

static void load_course(void) {
    text error = {0};
    ck_assert_msg(course_load(&all, &error), "%s", text_string(&error));
}

static path walk_of(const course_step *step) {
    return path_of(WALKS_FOLDER "/%s.md", step->stem);
}

/* A step need not have one. */
static void keep_steps_with_walks(void) {
    size_t kept = 0;
    for (size_t i = 0; i < all.length; i++) {
        if (file_exists(walk_of(&all.steps[i]).chars)) {
            all.steps[kept++] = all.steps[i];
        }
    }
    all.length = kept;
    ck_assert_uint_gt(kept, 0);
}

/* Good until the test ends. */
static const char *contents_of(const char *file) {
    const shell_result shown = shell("cat %s", file);
    assert_status(shown, 0);
    return shown.output;
}

/* Whether `quote` is in `whole`, however each is indented and wrapped. */
static bool is_quoted_from(const char *whole, const char *quote) {
    const char *const strings[] = {whole, quote};
    text squeezed[2] = {{0}};
    for (size_t i = 0; i < COUNT_OF(strings); i++) {
        for (const char *at = strings[i]; *at != '\0'; at++) {
            text_add_bytes(&squeezed[i], at, !isspace((unsigned char)*at));
        }
    }
    const bool is_found =
        strstr(text_string(&squeezed[0]), text_string(&squeezed[1])) != NULL;
    text_free(&squeezed[1]);
    text_free(&squeezed[0]);
    return is_found;
}

KIT_TEST(a_walk_links_to_each_correct_answer) {
    for (size_t i = 0; i < all.length; i++) {
        const char *const walk = contents_of(walk_of(&all.steps[i]).chars);
        string_list answers = {0};
        list_correct_answers(&all.steps[i], &answers);
        for (size_t k = 0; k < answers.length; k++) {
            const char *const file =
                answers.items[k] + strlen(SOLUTIONS_FOLDER);
            assert_contains(walk, PATH("](..%s)", file));
        }
        strings_free(&answers);
    }
}

/* A link to another step's code would give that step away. */
static path checked_link(const course_step *step, const char *link) {
    const path file =
        path_of(WALKS_FOLDER "/%.*s", (int)strcspn(link, ")"), link);
    ck_assert_msg(file_exists(file.chars), "there is no %s", file.chars);
    assert_contains(file.chars, step->stem);
    return file;
}

KIT_TEST(links_resolve_and_each_quote_is_from_the_file_last_linked) {
    for (size_t i = 0; i < all.length; i++) {
        const course_step *const step = &all.steps[i];
        path linked = {""};
        size_t quotes = 0;
        for (const char *at = contents_of(walk_of(step).chars); *at != '\0';
             at++) {
            if (starts_with(at, "](")) {
                linked = checked_link(step, at + strlen("]("));
            } else if (starts_with(at, "```c\n")) {
                const char *const code = at + strlen("```c\n");
                at = strstr(code, "```");
                ck_assert_ptr_nonnull(at);
                const short_string quote =
                    string_of("%.*s", (int)(at - code), code);
                ck_assert_msg(
                    is_quoted_from(contents_of(linked.chars), quote.chars),
                    "%s does not have\n%s", linked.chars, quote.chars);
                quotes++;
            }
        }
        ck_assert_uint_gt(quotes, 0);
    }
}

KIT_TEST(a_walk_takes_up_each_closing_question_as_the_handout_asks_it) {
    for (size_t i = 0; i < all.length; i++) {
        const char *const asked =
            shell("sed -n '/^" QUESTION_HEADING "/,/^## /p' handouts/%s.md | "
                  "awk -v RS= '/[?]/'",
                  all.steps[i].stem)
                .output;
        const char *const quoted =
            shell("sed -n 's/^> //p' %s", walk_of(&all.steps[i]).chars).output;
        assert_contains(asked, "?");
        ck_assert_msg(is_quoted_from(quoted, asked), "%s does not quote\n%s",
                      walk_of(&all.steps[i]).chars, asked);
    }
}

/* The files in `places` that share a long line of prose with a walk. */
static const char *files_quoting_a_walk(const char *places) {
    return in_kit("awk '/^```/ { code = !code } !code && !/^>/ && "
                  "length > 60' " WALKS_FOLDER "/*.md > ../lines && "
                  "grep -rlFf ../lines %s",
                  places)
        .output;
}

KIT_TEST(no_walk_is_found_outside_solutions_or_in_the_student_edition) {
    make_kit_copy();
    assert_status(in_kit("make dist && tar xzf "
                         "build/dist/life-kit-student.tar.gz -C .."),
                  0);
    ck_assert_str_eq(files_quoting_a_walk("../life-kit README.md exercises "
                                          "handouts harness include tests"),
                     "");
    assert_contains(files_quoting_a_walk(SOLUTIONS_FOLDER), WALKS_FOLDER);
}

KIT_TEST(make_solution_offers_what_there_is_and_only_with_the_reference) {
    make_kit_copy();
    assert_lacks(in_kit("echo n | make solution STEP=2").output, "solutions/");

    const char *const shown = in_kit("echo y | make solution STEP=2").output;
    assert_contains(shown, "  " WALKS_FOLDER "/02_count_pair_less.md\n");
    assert_contains(shown, "/02_count_pair_less/differences.c\n");
    assert_contains(shown, "/02_count_pair_less/provided_order.c\n");

    const shell_result bare =
        in_kit("rm -r " WALKS_FOLDER "/02* solutions/alternatives/02* && "
               "echo y | make solution STEP=2");
    assert_status(bare, 0);
    assert_contains(bare.output, "| bool count_pair_less");
    assert_lacks(bare.output, "walk");
    assert_lacks(bare.output, "Other correct answers");
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, load_course, NULL);
    tcase_add_checked_fixture(tests, keep_steps_with_walks, NULL);
}
