/* Plays the transcript that has this program's name. See README.md. */
#include "kit/handouts/console.h"

#include <stdlib.h>
#include <unistd.h>

#define TITLE "== "
#define CASE "case: "
#define BETWEEN_PARTS " => "

enum { STATUS_TO_SKIP = 77 };

static path document;
static string_list lines;
static text prelude;

static struct {
    char *const *title;
    const char *parts; /* of its case, or "" */
} plays[MOST_NAMED_TESTS];

static bool ends_a_test(const char *line) {
    return line == NULL || starts_with(line, TITLE);
}

/* Adds `line` with each {N} replaced by the Nth of `parts`. */
static void add_filled(string_list *to, const char *line, const char *parts) {
    text filled = {0};
    for (; *line != '\0'; line++) {
        if (line[0] != '{' || line[1] < '1' || line[1] > '9' ||
            line[2] != '}') {
            text_add_bytes(&filled, line, 1);
            continue;
        }
        const char *part = parts;
        for (char number = '1'; number < line[1]; number++) {
            part = strstr(part, BETWEEN_PARTS);
            ck_assert_msg(part != NULL, "This case is too short: %s", parts);
            part += strlen(BETWEEN_PARTS);
        }
        const char *const end = strstr(part, BETWEEN_PARTS);
        text_add_bytes(&filled, part,
                       end == NULL ? strlen(part) : (size_t)(end - part));
        line += 2;
    }
    strings_add(to, text_string(&filled));
    text_free(&filled);
}

START_TEST(transcript) {
    path top;
    ck_assert_ptr_nonnull(getcwd(top.chars, sizeof top.chars));
    setenv("KIT", top.chars, 1);
    setenv("SCRATCH", scratch_folder(), 1);
    console typist = {document.chars, string_of("."), prelude.chars,
                      .is_terse = true};
    if (!ends_with(*plays[_i].title, "(in place)")) {
        make_kit_copy();
        typist.folder = path_of("%s/kit", scratch_folder());
    }
    string_list script = {0};
    for (char *const *at = plays[_i].title + 1; !ends_a_test(*at); at++) {
        if (**at != '\0' && !starts_with(*at, "# ") &&
            !starts_with(*at, CASE)) {
            add_filled(&script, *at, plays[_i].parts);
        }
    }
    ck_assert_msg(script.length > 0 && starts_with(script.items[0], "$ "),
                  "It must start with a command.");
    text complaint = {0};
    for (size_t i = 0; i < script.length; i++) {
        if (starts_with(script.items[i], "$ ")) {
            console_run(&typist, &script.items[i], &complaint);
        }
        if (typist.status == STATUS_TO_SKIP) {
            count_as_skipped();
            break;
        }
        ck_assert_msg(complaint.length == 0, "%.3800s", complaint.chars);
    }
    text_free(&complaint);
    strings_free(&script);
}
END_TEST

static void add_play(TCase *tests, char *const *title, const char *parts) {
    static int count;
    add_named_test(ends_with(*title, "(as root)") ? root_tests : tests,
                   transcript, STRING("%s %s", *title + strlen(TITLE), parts),
                   count);
    plays[count].title = title;
    plays[count++].parts = parts;
}

void add_tests(TCase *tests) {
    document =
        path_of("tests/kit/%s.txt", test_program + strlen("build/check/"));
    if (!file_read_lines(document.chars, &lines) || lines.length == 0) {
        abort();
    }
    text_add(&prelude, ". tests/kit/transcripts/helpers.sh\n");
    char *const *at = lines.items;
    for (; !ends_a_test(*at); at++) {
        text_addf(&prelude, "%s\n", *at);
    }
    while (*at != NULL) {
        char *const *const title = at;
        bool has_cases = false;
        while (!ends_a_test(*++at)) {
            if (starts_with(*at, CASE)) {
                add_play(tests, title, *at + strlen(CASE));
                has_cases = true;
            }
        }
        if (!has_cases) {
            add_play(tests, title, "");
        }
    }
}
